"""Repositories as data, and submissions as what differs from one."""

import base64
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from stumble.core.errors import BadInput
from stumble.core.text import MAX_DOCUMENT_BYTES

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

Changes = dict[str, str | None]
"""Files by path. None is a file that was deleted."""

LITTER = (
    ".git",
    "__pycache__",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
    "node_modules",
    ".venv",
    ".DS_Store",
)
_BINARY = "\0base64:"
_MAX_PART_BYTES = 255
_MAX_PATH_BYTES = 1024


def is_inside(path: str) -> bool:
    """Whether the path is a plain relative one, which can be written inside a repository."""
    parts = path.split("/")
    return (
        path.isprintable()
        and len(path.encode()) <= _MAX_PATH_BYTES
        and all(
            part not in ("", ".", "..", ".git") and len(part.encode()) <= _MAX_PART_BYTES for part in parts
        )
    )


def _inside(path: str) -> str:
    if not is_inside(path):
        raise ValueError(f'{path!r} is not a path inside the repository; write it like "src/main.py"')
    return path


def _pattern(pattern: str) -> str:
    try:
        _spec((pattern,))
    except ValueError:
        raise ValueError(f'{pattern!r} is not a .gitignore pattern; write it like "src/**/*.py"') from None
    return pattern


RepoPath = Annotated[str, AfterValidator(_inside)]
Patterns = tuple[Annotated[str, AfterValidator(_pattern)], ...]


@lru_cache(maxsize=256)
def _spec(patterns: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(patterns)


def matches(path: str, patterns: Iterable[str]) -> bool:
    """Patterns are those of .gitignore, where a later `!pattern` takes files back out."""
    return _spec(tuple(patterns)).match_file(path)


def matching(files: Mapping[str, str], patterns: Iterable[str]) -> dict[str, str]:
    return {path: text for path, text in files.items() if matches(path, patterns)}


def as_text(data: bytes) -> str:
    """A file's bytes as a string that JSON can hold. `as_bytes` gives them back."""
    try:
        if b"\0" not in data:
            return data.decode()
    except UnicodeDecodeError:
        pass
    return _BINARY + base64.b64encode(data).decode()


def as_bytes(text: str) -> bytes:
    if is_binary(text):
        try:
            return base64.b64decode(text.removeprefix(_BINARY))
        except ValueError:
            pass
    return text.encode(errors="replace")


def is_binary(text: str) -> bool:
    return text.startswith(_BINARY)


def read_tree(root: Path) -> dict[str, str]:
    """Every file under a folder of the user's. A folder that is absent holds none."""
    files = {}
    for folder, folders, names in os.walk(root, followlinks=True):
        here = Path(folder)
        folders[:] = [name for name in folders if name not in LITTER and not _loops(here / name)]
        for path in (here / name for name in names if name not in LITTER):
            name = path.relative_to(root).as_posix()
            if not is_inside(name):
                raise BadInput(f"{root}: {name!r} is not a plain file name; rename it")
            files[name] = as_text(_read(path))
    return dict(sorted(files.items()))


def _loops(folder: Path) -> bool:
    return any(folder.resolve() == parent.resolve() for parent in folder.parents)


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise BadInput(f"{path}: not a plain file, or a link to nothing; remove it")
        if path.stat().st_size > MAX_DOCUMENT_BYTES:
            raise BadInput(f"{path}: larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MiB; remove it")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror}); make it readable") from None


def applied(files: Mapping[str, str], changes: Mapping[str, str | None]) -> dict[str, str]:
    return {path: text for path, text in sorted({**files, **changes}.items()) if text is not None}


def differences(before: Mapping[str, str], after: Mapping[str, str]) -> Changes:
    return {
        path: after.get(path) for path in sorted({*before, *after}) if before.get(path) != after.get(path)
    }


def submission(start: Mapping[str, str], changes: Mapping[str, str | None]) -> str:
    """Canonical JSON of the files that differ from the start, so that equal work is an equal string."""
    return json.dumps(differences(start, applied(start, changes)), indent=1)


def changes_in(code: str) -> Changes:
    """The files of a submission, less any whose path leaves the repository. Other text holds none."""
    try:
        data = json.loads(code)
    except (ValueError, RecursionError):
        return {}
    items = data.items() if isinstance(data, dict) else ()
    return {path: text for path, text in items if is_inside(path) and isinstance(text, str | None)}


def write_tree(root: Path, files: Mapping[str, str]) -> None:
    """Write into a fresh folder. A script is executable. Of two paths that collide, the later one stands."""
    for name, text in files.items():
        path = root / name
        for parent in PurePath(name).parents:
            if (root / parent).is_file():
                (root / parent).unlink()
        if path.is_dir():
            shutil.rmtree(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(text))
        path.chmod(0o755 if text.startswith("#!") else 0o644)
