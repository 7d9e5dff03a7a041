"""Writes a task to start from."""

import re
from pathlib import Path

from stumble.core.errors import BadInput, unknown

KINDS = ("program", "function")
_SCAFFOLDS = Path(__file__).parent / "scaffolds"


def scaffold_task(name: str, folder: Path, kind: str) -> list[Path]:
    """Write `NAME.toml` and its Python reference. Nothing is overwritten."""
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS, "A project task is drafted with --from.")
    if not re.fullmatch(r"[^\W_][\w-]*", name):
        raise BadInput(f"{name!r} cannot name a task; use letters, digits, underscores and hyphens")
    sources = {folder / f"{name}.toml": f"{kind}.txt", folder / f"{name}.py": f"{kind}.reference.txt"}
    for path in sources:
        if path.exists():
            raise BadInput(f"{path}: already exists; move it, or choose another name")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, source in sources.items():
            path.write_bytes((_SCAFFOLDS / source).read_bytes())
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written ({error.strerror}); name another folder") from None
    return list(sources)
