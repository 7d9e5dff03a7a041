"""Finds a suite by name or path, and reads the tasks in it."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from stumble.core.documents import read_toml
from stumble.core.errors import BadInput, unknown
from stumble.tasks.foreign import read_foreign
from stumble.tasks.native import read_native
from stumble.tasks.project import TASK_FILE, project_sources, read_project
from stumble.tasks.suite import Found, Suite

BUNDLED = Path(__file__).resolve().parent.parent / "suites"
_IGNORED_STARTS = (".", "_", "~", "#")


def bundled_suites() -> list[str]:
    return sorted(path.name for path in BUNDLED.iterdir() if path.is_dir() and path.name[0].isalnum())


def is_suite(name: str) -> bool:
    return name in bundled_suites() or (Path(name).is_absolute() and Path(name).exists())


def load_suite(name: str) -> Suite:
    path = BUNDLED / name if name in bundled_suites() else Path(name).expanduser()
    if not path.exists():
        raise unknown("suite", name, bundled_suites(), "A suite is a bundled name, or a folder or file.")
    found: dict[str, Found] = {}
    for item in _read_folder(path) if path.is_dir() else _read_file(path, os.listdir(path.parent)):
        if (first := found.setdefault(item.task.id, item)) is not item:
            message = f"the id {item.task.id!r} is already used at {first.document.where(('id',))}"
            raise item.document.error(("id",), f"{message}; give one of them another id")
    if not found:
        raise BadInput(f"{path}: holds no tasks; `stumble new task NAME` writes one to start from")
    root = path.resolve()
    return Suite(
        name=root.name if root.is_dir() else root.name.partition(".")[0],
        source=name if name in bundled_suites() else str(root),
        root=root,
        tasks=tuple(item.task for item in found.values()),
        files=tuple({file.resolve(): None for item in found.values() for file in item.files}),
    )


def _read_folder(root: Path) -> Iterator[Found]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if _counts(name))
        if is_project(Path(folder)):
            folders.clear()
            names = [TASK_FILE]
        for name in sorted(filter(_counts, names)):
            yield from _read_file(Path(folder, name), names)


def is_project(folder: Path) -> bool:
    path = folder / TASK_FILE
    return path.is_file() and {"cases", "function"}.isdisjoint(read_toml(path).data)


def _counts(name: str) -> bool:
    return not name.startswith(_IGNORED_STARTS) and name not in ("node_modules", "suite.toml")


def _read_file(path: Path, siblings: Sequence[str]) -> Iterator[Found]:
    if path.name == TASK_FILE and is_project(path.parent):
        return iter([Found(read_project(path.parent), read_toml(path), tuple(project_sources(path.parent)))])
    return read_native(path, siblings) if path.suffix.lower() == ".toml" else read_foreign(path)
