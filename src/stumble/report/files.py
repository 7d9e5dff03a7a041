"""Where a report goes, and in which format."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from stumble.core.errors import BadInput, unknown

_SPELLINGS = {"markdown": "md", "txt": "text", "htm": "html"}


def choose_format(given: str | None, output: str | Path | None, formats: Sequence[str]) -> str:
    """The format that was named, else the one that the file's ending names, else text."""
    name = (given or Path(output or "").suffix[1:]).lower()
    name = _SPELLINGS.get(name, name)
    if given and name not in formats:
        raise unknown("format", given, formats, f"The formats are {', '.join(formats)}.")
    return name if name in formats else "text"


def make_folder(folder: Path, flag: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise BadInput(f"{folder}: cannot be a folder ({error.strerror}); give {flag} another path") from None


@contextmanager
def destination(output: str | Path | None) -> Iterator[TextIO]:
    """Stdout for None or `-`. A file that is already there is replaced only by a whole new one."""
    if output is None or str(output) == "-":
        yield sys.stdout
        return
    path = Path(output)
    if path.is_dir():
        raise BadInput(f"{path}: is a folder; give --output a file's name")
    make_folder(path.parent, "--output")
    in_place = path.is_symlink() or (path.exists() and not path.is_file())  # such as /dev/stdout
    draft = path if in_place else path.with_name(f".{os.getpid()}.stumble.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            yield file
        if not in_place:
            draft.replace(path)
    except PermissionError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror}); give --output another path") from None
    finally:
        if not in_place and draft.exists():
            draft.unlink()
