"""Grades a submission to a project task: compile, functional, invariants and quality."""

from stumble.grading.project.grade import grade_project
from stumble.grading.project.judge import judge_prompt, with_judgement
from stumble.grading.project.toolchain import ProjectToolchain, resolve_project_toolchain

__all__ = ["ProjectToolchain", "grade_project", "judge_prompt", "resolve_project_toolchain", "with_judgement"]
