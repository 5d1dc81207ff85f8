"""What several lessons share: scripts, scoring, strategies, maps and their pictures."""
