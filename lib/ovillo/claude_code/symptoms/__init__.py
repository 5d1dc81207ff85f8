"""The detectors. Each goes by what the agent did, and yields a `Symptom` for what it finds."""
