# Mutants that pass and break no stated rule: by exercise, then by reason. See mutants.py.
