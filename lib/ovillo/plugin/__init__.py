"""The techniques as a Claude Code plugin: its hooks, and the folder that `ovillo plugin` writes.

Every hook is a new Python process, so each file here imports only what its own hook needs.
"""
