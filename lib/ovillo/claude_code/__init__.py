"""Claude Code's own sessions: reading their transcripts, and diagnosing them."""
