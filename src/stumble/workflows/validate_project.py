"""Proves a project task: its graders pass what is right, and catch what is wrong for the stated reason."""

from collections.abc import Callable, Iterator

from stumble.core.verdict import Outcome, Verdict
from stumble.tasks.project import PlantedSubmission, ProjectTask
from stumble.tasks.project_files import submission


def project_checks(task: ProjectTask, grade: Callable[[str], Verdict]) -> Iterator[tuple[str, bool, str]]:
    """Each check's name, whether it holds, and what was seen."""
    if task.reference_code is None:
        yield "reference", False, "there is none; put the files that solve the task in reference/"
    else:
        yield "reference", *_reference(grade(task.reference_code))
    start = grade(submission(task.start, {}))
    if start.outcome is Outcome.SOLVED:
        yield "start", False, "the untouched start is solved; add a check that it fails"
    else:
        yield "start", start.outcome.scored, _summary(start)
    for planted in task.planted:
        yield f"planted {planted.name}", *_planted(planted, grade(task.planted_code(planted)))


def _reference(verdict: Verdict) -> tuple[bool, str]:
    if verdict.outcome is not Outcome.SOLVED:
        evidence = [item.evidence for item in verdict.findings[:1]]
        return False, "; ".join([_summary(verdict), *evidence])
    if verdict.findings:
        return False, f"tagged {verdict.findings[0].code} at {verdict.findings[0].evidence}"
    if discarded := verdict.details["discarded"]:
        return False, f"it changes {discarded[0]}, which is not graded; add that to `editable`"
    return True, _summary(verdict)


def _planted(planted: PlantedSubmission, verdict: Verdict) -> tuple[bool, str]:
    if not verdict.outcome.scored:
        return planted.outcome is verdict.outcome, _summary(verdict)
    failed = failed_checks(verdict)
    claimed = set(planted.caught_by) - set(verdict.details["left_out"])
    if not claimed:
        return True, verdict.reason
    faults = []
    if missed := sorted(claimed - {word for check in failed for word in check}):
        faults.append(f"not caught by {', '.join(missed)}")
    if others := [name for stage, name in failed if claimed.isdisjoint((stage, name))]:
        faults.append(f"also caught by {', '.join(others)}")
    if planted.outcome not in (None, verdict.outcome):
        faults.append(f"{verdict.outcome}, not {planted.outcome}")
    codes = sorted(item.code for item in verdict.findings)
    if planted.findings is not None and set(codes) != set(planted.findings):
        faults.append(
            f"tagged {', '.join(codes) or 'nothing'}, not {', '.join(planted.findings) or 'nothing'}"
        )
    return not faults, "; ".join(faults) or _summary(verdict)


def failed_checks(verdict: Verdict) -> list[tuple[str, str]]:
    """The stage and the name of each check that a project's verdict failed."""
    checks = verdict.details.get("checks", {})
    return [(stage, name) for stage in checks for name, passed in checks[stage].items() if not passed]


def _summary(verdict: Verdict) -> str:
    names = [name for _, name in failed_checks(verdict)]
    failed = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
    return "; ".join(
        filter(None, (f"{verdict.outcome}: {failed}" if names else verdict.outcome, verdict.reason))
    )
