"""Runs a command with limits. Knows nothing of languages."""
