"""`stumble.export`, `stumble.export_code` and `stumble.export_bundle`."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from stumble.core.names import file_name
from stumble.core.trial import Attempt, Trial
from stumble.engine.origin import pinned_extension
from stumble.solvers.base import CODE
from stumble.store import open_store
from stumble.store.bundle import write_bundle


def export(run_id: str, *, store: str | Path | None = None) -> Iterator[dict[str, Any]]:
    """A run's trials as JSON data, less those that have not begun."""
    with open_store(store) as opened:
        opened.run(run_id)
        yield from (trial_data(t) for t in opened.trials(run_id, texts=True) if t.outcome or t.attempts)


def export_bundle(run_id: str, file: str | Path, *, store: str | Path | None = None) -> None:
    """Write the whole run, held-out cases included, as one file for `import_run`."""
    with open_store(store) as opened:
        write_bundle(opened, run_id, Path(file))


def export_code(run_id: str, folder: str | Path, *, store: str | Path | None = None) -> int:
    """Write each attempt's code as a file, and return how many there are."""
    written = 0
    with open_store(store) as opened:
        extensions = {
            t.language: pinned_extension(opened, run_id, t.language)
            for t in opened.tallies(opened.run(run_id).id)
        }
        for trial in opened.trials(run_id, code=True):
            cell = trial.cell
            parts = (cell.solver, cell.language, cell.mode, cell.context, cell.suite, cell.task)
            for attempt in trial.attempts:
                if attempt.code is not None:
                    name = f"sample-{cell.sample}-attempt-{attempt.number}{extensions[cell.language]}"
                    path = Path(folder, *map(file_name, (*parts, name)))
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(attempt.code.encode("utf-8", "replace"))
                    written += 1
    return written


def trial_data(trial: Trial) -> dict[str, Any]:
    last = trial.attempts[-1].verdict if trial.attempts else None
    return {
        "run_id": trial.run_id,
        **trial.cell._asdict(),
        "tier": trial.tier,
        "outcome": trial.outcome,
        "solved": trial.solved,
        "reason": trial.reason or None,
        "attempts": [_attempt_data(attempt) for attempt in trial.attempts],
        "findings": [asdict(finding) for finding in last.findings] if last else [],
    }


def _attempt_data(attempt: Attempt) -> dict[str, Any]:
    ungraded: dict[str, Any] = {
        "outcome": None,
        "stages": {},
        "diagnostics": [],
        "findings": [],
        "output": {},
        "case": None,
    }
    return {
        **(asdict(attempt.verdict) if attempt.verdict else ungraded),
        "code": attempt.code,
        **asdict(attempt.reply.usage),
        "grading_seconds": attempt.grading_seconds,
        # The system message holds the docs, which would make up nearly all of the export.
        "prompt": "\n\n".join(message.content for message in attempt.prompt if message.role != "system"),
        "reply": attempt.reply.text,
        "stop": attempt.reply.stop,
        "artifacts": {name: text for name, text in attempt.reply.artifacts.items() if name != CODE},
    }
