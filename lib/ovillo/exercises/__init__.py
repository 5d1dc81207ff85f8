"""The exercises, and how they are checked. `exercise.py` says how to write one."""
