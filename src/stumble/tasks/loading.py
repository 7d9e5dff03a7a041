"""Finds a suite by name or path, and reads the tasks in it."""

import os
from collections.abc import Iterator
from pathlib import Path

from stumble.core.documents import read_toml
from stumble.core.errors import BadInput, unknown
from stumble.core.text import read_text
from stumble.tasks.function import FunctionTask
from stumble.tasks.program import ProgramTask
from stumble.tasks.suite import Suite, Task

BUNDLED = Path(__file__).resolve().parent.parent / "suites"


def bundled_suites() -> list[str]:
    return sorted(path.name for path in BUNDLED.iterdir() if path.is_dir() and path.name[0].isalnum())


def load_suite(name: str) -> Suite:
    path = BUNDLED / name if name in bundled_suites() else Path(name)
    if not path.exists():
        raise unknown("suite", name, bundled_suites())
    tasks = tuple(read_task(file) for file in _files(path))
    if not tasks:
        raise BadInput(f"{path}: holds no tasks")
    return Suite(path.resolve().stem, tasks, (path.resolve(),))


def _files(path: Path) -> Iterator[Path]:
    yield from [path] if path.is_file() else sorted(path.rglob("*.toml"))


def read_task(path: Path) -> Task:
    document = read_toml(path)
    beside = {
        name.removeprefix(f"{path.stem}."): read_text(path.parent / name)
        for name in os.listdir(path.parent)
        if name.startswith(f"{path.stem}.") and name != path.name
    }
    generator = beside.pop("cases.py", None)
    filled = {"id": path.stem, "title": path.stem, "references": beside, "generator": generator}
    if "function" in document.data:
        return document.parse(FunctionTask, **filled)
    return document.parse(ProgramTask, **filled)
