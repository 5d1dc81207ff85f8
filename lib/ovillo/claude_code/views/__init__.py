"""A diagnosis as a picture, a report, a page and a notebook panel."""
