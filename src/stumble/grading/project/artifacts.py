"""Declarative checks on what the compile built."""

import json
from collections.abc import Mapping

from stumble.core.text import clip
from stumble.grading.project.checks import Failure
from stumble.grading.project.reports import search
from stumble.tasks.project_files import matching
from stumble.tasks.project_graders import ArtifactCheck


def artifact_check(check: ArtifactCheck, outputs: Mapping[str, str]) -> Failure | None:
    got = _fault(check, matching(outputs, [check.file]))
    if got is None:
        return None
    expected = f"{check.query} is {json.dumps(check.equals)}"
    return Failure(check.failure_mode, expected, got, evidence=f"{got}, where {expected} was expected")


def _fault(check: ArtifactCheck, files: Mapping[str, str]) -> str | None:
    if len(files) != 1:
        return f"{len(files)} built files match {check.file}"
    [(path, text)] = files.items()
    try:
        value = search(check.query, json.loads(text))
    except (ValueError, RecursionError):
        return f"{path} is not JSON"
    if value == check.equals and isinstance(value, bool) == isinstance(check.equals, bool):
        return None
    return clip(json.dumps(value), 1000)
