"""Finds a suite by name or path, and reads the tasks in it."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from stumble.core.documents import read_toml
from stumble.core.errors import BadInput, unknown
from stumble.tasks.foreign import ENDINGS, ForeignReader, is_checkout, vera_bench, zero_agent_bench
from stumble.tasks.native import is_task, read_native
from stumble.tasks.project import TASK_FILE, project_sources, read_project
from stumble.tasks.suite import Found, Suite

BUNDLED = Path(__file__).resolve().parent.parent / "suites"

_IGNORED_STARTS = (".", "_", "~", "#")
_IGNORED = ("node_modules", "suite.toml", "stumble.toml")
_HOMES = {vera_bench.NAME: "problems", zero_agent_bench.NAME: "tasks"}
"""Where in its repository each benchmark keeps its tasks."""


def bundled_suites() -> list[str]:
    return sorted(path.name for path in BUNDLED.iterdir() if path.is_dir() and path.name[0].isalnum())


def is_suite(name: str) -> bool:
    return name in bundled_suites() or (Path(name).is_absolute() and os.path.exists(name))


def load_suite(name: str) -> Suite:
    bundled = name in bundled_suites()
    path = BUNDLED / name if bundled else Path(os.path.expanduser(name))
    if not name or not os.path.exists(path):
        raise unknown("suite", name, bundled_suites(), "A suite is a bundled name, or a folder or file.")
    items, benchmark = _read_repository(path) or _read(path)
    found: dict[str, Found] = {}
    for item in items:
        if (first := found.setdefault(item.task.id, item)) is not item:
            message = f"the id {item.task.id!r} is already used at {first.document.where(('id',))}"
            raise item.document.error(("id",), f"{message}; give one of them another id")
    if not found:
        raise BadInput(f"{path}: holds no tasks; `stumble new task NAME` writes one to start from")
    root = path.resolve()
    return Suite(
        name=benchmark or plain_name(root),
        source=name if bundled else str(root),
        root=root,
        tasks=tuple(item.task for item in items),
        files=tuple(map(Path.resolve, dict.fromkeys(file for item in items for file in item.files))),
    )


def plain_name(root: Path) -> str:
    return root.name if root.is_dir() else root.name.lstrip(".").partition(".")[0]


def _read_repository(root: Path) -> tuple[list[Found], str] | None:
    if is_checkout(root):
        for benchmark, home in _HOMES.items():
            if any((root / home).rglob("*.json")) and (read := _read(root / home))[1] == benchmark:
                return read[0], benchmark
    return None


def _read(path: Path) -> tuple[list[Found], str | None]:
    """The tasks, and the benchmark that they all belong to, so that any part of it has the same name."""
    reader = ForeignReader()
    if path.is_dir():
        items = list(_read_folder(path, reader, set()))
    else:
        items = list(_read_file(path, _names(path.parent) if path.suffix.lower() == ".toml" else (), reader))
    alone = len(reader.formats) == 1 and all(item.document.syntax == "json" for item in items)
    return items, next((name for name in _HOMES if alone and name in reader.formats), None)


def _read_folder(folder: Path, reader: ForeignReader, seen: set[Path]) -> Iterator[Found]:
    names = _names(folder)
    if folder.resolve() in seen or "pyvenv.cfg" in names:
        return
    seen.add(folder.resolve())
    if TASK_FILE in names:
        found = list(_read_file(folder / TASK_FILE, names, reader))
        yield from found
        if any(item.task.kind == "project" for item in found):
            return
    paths = [
        folder / n for n in names if not n.startswith(_IGNORED_STARTS) and n not in (*_IGNORED, TASK_FILE)
    ]
    folders = list(filter(os.path.isdir, paths))
    for path in sorted({*paths} - {*folders}, key=lambda path: path.name):
        if path.name.lower().endswith((".toml.txt", ".json.txt")) and path.stem not in names:
            raise BadInput(f"{path}: looks like a task with .txt added; rename it to {path.stem}")
        if path.name.lower().endswith((".toml", *ENDINGS)):
            yield from _read_file(path, names, reader)
    for path in folders:
        yield from _read_folder(path, reader, seen)


def _names(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        raise BadInput(f"{folder}: cannot be listed ({error.strerror}); make it readable") from None


def _read_file(path: Path, siblings: Sequence[str], reader: ForeignReader) -> Iterator[Found]:
    if os.path.exists(path) and not path.is_file():
        raise BadInput(f"{path}: not a plain file, and a suite is read more than once; save it as one")
    if path.suffix.lower() != ".toml":
        yield from reader.read(path)
        return
    document = read_toml(path)
    if path.name == TASK_FILE and {"cases", "function"}.isdisjoint(document.data):
        yield Found(read_project(path.parent), document, tuple(project_sources(path.parent)))
    elif is_task(document):
        yield read_native(document, siblings)
