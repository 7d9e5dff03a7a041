"""The few values and errors that every package shares."""
