"""Lesson 16: the techniques, switched on in Claude Code."""
