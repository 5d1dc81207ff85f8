"""Quizzes, the mock exam, checks and progress, as a notebook shows them."""
