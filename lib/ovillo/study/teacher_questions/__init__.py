"""A teacher's own questions, from YAML or from a spreadsheet saved as CSV."""
