"""A teacher's own questions, from a spreadsheet or from YAML."""
