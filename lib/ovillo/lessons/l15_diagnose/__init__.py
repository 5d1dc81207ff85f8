"""Lesson 15: diagnose your own session."""
