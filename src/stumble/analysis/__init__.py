"""Metrics, statistics and ranked fixes. Nothing here prints."""
