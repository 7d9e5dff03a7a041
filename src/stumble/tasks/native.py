"""Reads our own task files, with the references that lie beside them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from stumble.core.documents import read_toml
from stumble.core.errors import BadInput
from stumble.core.text import read_text
from stumble.tasks.function import FunctionTask
from stumble.tasks.program import ProgramTask
from stumble.tasks.suite import Found

GENERATOR_ENDING = "cases.py"
_TASK_KEYS = {"description", "cases", "function", "title", "tier", "kind"}
_MANIFEST_KEYS = {"extension", "extends", "command"}


def read_native(path: Path, siblings: Sequence[str]) -> Iterator[Found]:
    """The task in a TOML file. A file that is plainly something else, such as a manifest, holds none."""
    document = read_toml(path)
    if _TASK_KEYS.isdisjoint(document.data) or not _MANIFEST_KEYS.isdisjoint(document.data):
        return
    beside = _beside(path, siblings)
    files = (path, *(path.with_suffix(f".{ending}") for ending in beside))
    generator = beside.pop(GENERATOR_ENDING, None)
    filled = {"id": path.stem, "title": path.stem, "references": beside, "generator": generator}
    if "function" in document.data or document.data.get("kind") == "function":
        yield Found(document.parse(FunctionTask, **filled), document, files)
    else:
        yield Found(document.parse(ProgramTask, **filled), document, files)


def _beside(path: Path, siblings: Sequence[str]) -> dict[str, str]:
    prefix, texts = f"{path.stem}.", {}
    for name in siblings:
        if name.startswith(prefix) and not name.lower().endswith((".toml", "~", ".bak", ".orig", ".")):
            with suppress(BadInput):  # a picture or a compiled program is no reference
                texts[name.removeprefix(prefix)] = read_text(path.parent / name)
    return texts
