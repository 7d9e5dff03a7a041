"""Measure how well models write a language or SDK, find what to fix, and prove that the fix helped."""
