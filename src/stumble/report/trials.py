"""The trials inside the page: one block of JSON for each task, parsed only when a cell is opened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby, islice
from typing import Any

from stumble.analysis.evidence import diff, listing
from stumble.analysis.report import Report
from stumble.analysis.sheets import PENDING, Group
from stumble.analysis.source import Source
from stumble.core.printable import printable
from stumble.core.text import clip
from stumble.core.trial import Attempt, Trial
from stumble.report.words import Labels

MOST_TRIALS = 12_000
"""A page with more holds only the first samples of each cell, to stay quick."""

_LONGEST_TEXT = 20_000
_LONGEST_PROMPT = 400_000
_SHARED_FROM = 400


def grid(report: Report) -> dict[str, Any]:
    """For each task, each group's solved, graded, ungraded and inapplicable trials."""
    label = Labels(report.groups)
    tasks: dict[tuple[str, int, str], dict[int, tuple[int, ...]]] = {}
    column = {group.group: index for index, group in enumerate(report.groups)}
    for row in report.tasks():
        cells = tasks.setdefault((row.suite, row.tier or 0, row.task), {})
        cells[column[row.group]] = (row.solved, row.trials, row.ungraded, row.not_applicable)
    return {
        "columns": [(printable(group.name), printable(label(group))) for group in report.groups],
        "rows": [(suite, task, tier, cells) for (suite, tier, task), cells in sorted(tasks.items())],
    }


def samples_held(report: Report) -> int | None:
    """How many samples of each cell the page holds. None for all."""
    sheets = report.results.sheets.values()
    if sum(sheet.outcomes.total() for sheet in sheets) <= MOST_TRIALS:
        return None
    return max(1, MOST_TRIALS // sum(len(sheet.tasks) for sheet in sheets))


def blocks(report: Report, source: Source) -> Iterator[tuple[str, object]]:
    """Each block with its key. A long prompt, such as the docs, is a block of its own and is held once."""
    column = {group.group: index for index, group in enumerate(report.groups)}
    most, shared = samples_held(report), dict[str, int]()
    held: Counter[tuple[str, str, int]] = Counter()
    for run in reversed(report.runs):
        columns = {
            plain: column[report.results.group(run.id, plain)] for plain in report.results.by_run[run.id]
        }
        for (suite, task), trials in groupby(source.trials(run.id), key=lambda trial: trial.cell[:2]):
            known, shown = len(shared), []
            for trial in trials:
                # A live run may have gained a group since its figures were taken.
                if (index := columns.get(Group.of(trial.cell))) is None:
                    continue
                held[suite, task, index] += 1
                if most is None or held[suite, task, index] <= most:
                    shown.append(_trial(source.trial(run.id, trial.cell), index, shared))
            yield f"{suite}/{task}", shown
            for text, number in islice(reversed(shared.items()), len(shared) - known):
                yield str(number), printable(clip(text, _LONGEST_PROMPT))


def _trial(trial: Trial, column: int, shared: dict[str, int]) -> dict[str, Any]:
    earlier = [None, *map(listing, trial.attempts)]
    return {
        "column": column,
        "run": trial.run_id,
        "sample": trial.cell.sample,
        "outcome": trial.outcome or PENDING,
        "reason": _text(trial.reason),
        "attempts": [
            _attempt(each, code, shared) for each, code in zip(trial.attempts, earlier, strict=False)
        ],
    }


def _attempt(attempt: Attempt, earlier: str | None, shared: dict[str, int]) -> dict[str, Any]:
    def held_once(text: str) -> str | int:
        return printable(text) if len(text) < _SHARED_FROM else shared.setdefault(text, len(shared))

    reply, verdict, code = attempt.reply, attempt.verdict, _text(listing(attempt))
    shown: dict[str, Any] = {
        "prompt": [(message.role, held_once(message.content)) for message in attempt.prompt],
        "reply": _text(reply.text),
        "artifacts": {name: _text(text) for name, text in reply.artifacts.items()},
        "code": code,
        "diff": (diff(_text(earlier), code) or "(no change)") if earlier and code else None,
        "tokens": reply.usage.output_tokens,
    }
    if verdict:
        case = verdict.case
        shown |= {
            "outcome": verdict.outcome,
            "stages": verdict.stages,
            "reason": _text(verdict.reason),
            "output": {stage: _text(text) for stage, text in verdict.output.items()},
            "findings": [_text(f"{each.code} ({each.owner}): {each.evidence}") for each in verdict.findings],
            "case": case and {name: _text(str(value)) for name, value in asdict(case).items() if value != ""},
        }
    return {key: value for key, value in shown.items() if value}


def _text(text: str | None) -> str:
    return printable(clip(text or "", _LONGEST_TEXT))
