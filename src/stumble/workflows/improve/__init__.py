"""Finds a patch to the docs, and tests it on tasks that its author never saw."""

from stumble.workflows.improve.steps import Candidate, Improvement, improve

__all__ = ["Candidate", "Improvement", "improve"]
