"""What the parser can tell of a whole repo: its central names, and how its parts connect."""
