"""Prompts, code extraction, the fix loop and agents."""
