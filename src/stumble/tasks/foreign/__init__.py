"""Readers for other benchmarks' task files, which run unchanged."""

import os
from collections.abc import Iterator
from pathlib import Path

from stumble.core.documents import OpenFormat, keys_meant, read_json, read_json_lines
from stumble.core.errors import BadInput
from stumble.core.locate import first_keys
from stumble.core.text import read_start
from stumble.tasks.foreign import human_eval, vera_bench, zero_agent_bench
from stumble.tasks.suite import Found

ENDINGS = (".json", ".jsonl", ".jsonl.gz")

_ANSWER_KEYS = {"completion", "reply", "solution"}
_COMMON_KEYS = {"id", "title", "tags", "description", "tier", "notes", "task_id", "test"}
_FORMATS: dict[str, type[OpenFormat]] = {
    zero_agent_bench.NAME: zero_agent_bench.Task,
    vera_bench.NAME: vera_bench.Problem,
    human_eval.NAME: human_eval.Problem,
}


class ForeignReader:
    """Reads the files of one suite."""

    def __init__(self) -> None:
        self.formats: set[str] = set()
        """The benchmarks whose files it has met."""
        self._solutions = vera_bench.Solutions()

    def read(self, path: Path) -> Iterator[Found]:
        """The tasks in a file. One that is plainly something else, such as results, holds none."""
        name = _format_of(path)
        if name is None:
            return
        self.formats.add(name)
        for document in read_json(path).items() if _is_json(path) else read_json_lines(path):
            if name == vera_bench.NAME:
                yield vera_bench.read_problem(document, self._solutions)
            elif name == human_eval.NAME:
                yield human_eval.read_problem(document)
            else:
                yield zero_agent_bench.read_task(document)


def is_checkout(folder: Path) -> bool:
    """Whether it may be a benchmark's repository, whose builds and libraries are not looked through."""
    return any(os.path.isfile(folder / name) for name in ("package.json", "pyproject.toml"))


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _format_of(path: Path) -> str | None:
    """Told from the first keys, so that a file that is cut short or misspelt is still known for a task."""
    start = read_start(path)
    if start is None:
        return None
    if not start.strip() and _is_json(path):
        raise BadInput(f"{path}: is empty; restore the task, or remove the file")
    keys = first_keys(start)
    known = {name: keys_meant(keys, model.model_fields) for name, model in _FORMATS.items()}
    name = max(known, key=lambda name: len(known[name]))
    if name == human_eval.NAME and not _ANSWER_KEYS.isdisjoint(keys):
        return None
    if 2 * len(known[name]) > len(keys) > 1 and known[name] - _COMMON_KEYS:
        return name
    if len(known[name] - _COMMON_KEYS) > 1:
        return name
    if len(known[name]) == len(keys) and "{" in start:  # too little to go by: it is a stray only if whole
        read_json(path) if _is_json(path) else next(read_json_lines(path), None)
    return None
