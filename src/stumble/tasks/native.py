"""Reads our own task files, with the references that lie beside them."""

import unicodedata
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from pathlib import Path

from stumble.core.documents import Document, keys_meant
from stumble.core.errors import BadInput
from stumble.core.text import read_start, read_text
from stumble.tasks.function import FunctionTask
from stumble.tasks.program import ProgramTask
from stumble.tasks.suite import Found

GENERATOR_ENDING = "cases.py"

_TASK_KEYS = {"id", "title", "tier", "tags", "kind", "match"}
_OTHER_KEYS = {"extension", "extends", "command", "model", "models", "suite", "suites", "language"}
_NOT_CODE = (
    *(".toml", "~", ".", ".bak", ".orig", ".rej", ".tmp", ".swp", ".txt", ".md", ".log", ".json", ".csv"),
    *(".jsonl", ".gz", ".pdf", ":zone.identifier"),
)


def is_task(document: Document) -> bool:
    """Whether a TOML file is meant for a task, however broken, and not for a manifest or a sweep."""
    keys = document.data
    if not keys:
        raise BadInput(f"{document.path}: is empty; restore the task, or remove the file")
    if keys_meant(keys, ("cases", "function")):
        return True
    return _OTHER_KEYS.isdisjoint(keys) and bool(
        keys_meant(keys, ["description"]) or keys.keys() & _TASK_KEYS
    )


def read_native(document: Document, siblings: Sequence[str]) -> Found:
    """`siblings` are the names in its folder, sorted."""
    path, prefix = document.path, f"{document.path.stem}."
    names = siblings[bisect_left(siblings, prefix) : bisect_left(siblings, f"{path.stem}/")]
    beside = {name.removeprefix(prefix): path.parent / name for name in names}
    texts = read_references(beside)
    files = (path, *(beside[ending] for ending in texts))
    generator = texts.pop(GENERATOR_ENDING, None)
    name = unicodedata.normalize("NFC", path.stem)  # macOS may store an accent apart from its letter
    filled = {"id": name, "title": name, "references": texts, "generator": generator}
    if keys_meant(document.data, ["function"]) or document.data.get("kind") == "function":
        return Found(document.parse(FunctionTask, **filled), document, files)
    return Found(document.parse(ProgramTask, **filled), document, files)


def read_references(files: Mapping[str, Path]) -> dict[str, str]:
    """The code among the files, under the same keys. A backup, a picture or a compiled program is none."""
    return {
        ending: read_text(path)
        for ending, path in files.items()
        if not path.name.lower().endswith(_NOT_CODE) and path.is_file() and read_start(path) is not None
    }
