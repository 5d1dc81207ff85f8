"""What every other folder stands on: files, child processes, errors and both languages."""
