"""Code, a task and a language in; a verdict out. One file for each grader."""

from stumble.grading.code import grade_code

__all__ = ["grade_code"]
