"""Finds the results in a file or a folder."""

from collections.abc import Iterator
from pathlib import Path

from stumble.core.errors import BadInput
from stumble.core.locate import first_keys
from stumble.core.text import read_start
from stumble.tasks.foreign import ENDINGS, is_checkout
from stumble.workflows.importing import vera_bench, zero_agent_bench
from stumble.workflows.importing.history import History

_WHOLE_RUN = "results.json"


def find_histories(path: Path) -> list[History]:
    """One for each of VeraBench's files, and for each of zero-agent-bench's run folders."""
    found = [history for history in (_in_folder if path.is_dir() else _in_file)(path) if history.trials]
    if not found:
        raise BadInput(
            f"{path}: not a bundle, and holds no results of VeraBench or zero-agent-bench; name their "
            "results folder, or a file that `stumble export RUN --bundle FILE` wrote"
        )
    return found


def _in_file(path: Path) -> Iterator[History]:
    keys = _keys(path)
    if vera_bench.MARK in keys:
        yield vera_bench.read_history(path)
    elif zero_agent_bench.MARK in keys:
        name = path.resolve().parent.name if path.name == _WHOLE_RUN else path.stem
        yield zero_agent_bench.read_history(name, [path])


def _in_folder(folder: Path) -> Iterator[History]:
    if (folder / "results").is_dir() and is_checkout(folder):
        folder = folder / "results"
    runs: dict[Path, list[Path]] = {}
    for path in sorted(folder.rglob("[!.]*")):
        keys = _keys(path) if path.name.lower().endswith(ENDINGS) and path.is_file() else []
        if vera_bench.MARK in keys:
            yield vera_bench.read_history(path)
        elif zero_agent_bench.MARK in keys:
            runs.setdefault(path.parent, []).append(path)
    for run, paths in runs.items():
        # A run that was interrupted has only a file for each trial.
        whole = [path for path in paths if path.name == _WHOLE_RUN]
        yield zero_agent_bench.read_history(run.resolve().name, whole or paths)


def _keys(path: Path) -> list[str]:
    return first_keys(read_start(path) or "")
