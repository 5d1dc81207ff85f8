"""The hand-in button, feedback pages and the class report."""
