"""One folder a lesson. docs/architecture.md says what a folder may hold."""
