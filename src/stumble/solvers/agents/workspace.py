"""An agent's workspace: one fresh commit going in, and the changed files coming out."""

import difflib
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from stumble.core.errors import InfraError
from stumble.core.text import clip
from stumble.providers.keys import scrub
from stumble.sandbox import Command, Sandbox, read_file
from stumble.solvers.agents.resolving import GIT_ENV, LIMITS, ResolvedAgent
from stumble.tasks.project_files import LITTER, Changes, as_text, is_binary, is_inside, write_tree

_FILE_BYTES = 16 << 20
_GRADED_BYTES = 64 << 20
_OTHER_BYTES = 2 << 20
_DIFFED_LINES = 20_000
_MARKS_OF_A_BUILD = {"pyvenv.cfg", "CACHEDIR.TAG"}
_COMMIT = """set -e
"$0" -c init.defaultBranch=main init --quiet --template=
"$0" config user.name Stumble
"$0" config user.email stumble@localhost
"$0" add --all --force
"$0" commit --quiet --allow-empty --message Start
"""


def prepare(folder: Path, files: Mapping[str, str], resolved: ResolvedAgent, sandbox: Sandbox) -> None:
    write_tree(folder, files)
    argv = ("/bin/sh", "-c", _COMMIT, resolved.git)
    done = sandbox.run(Command(argv, folder, env=GIT_ENV, readable=resolved.readable, limits=LIMITS))
    if done.exit_code or done.cap:
        raise InfraError(
            f"git could not commit the workspace: {clip(done.stderr.decode(errors='replace'), 500)}"
        )


def changed_files(folder: Path, before: Mapping[str, str], graded: Callable[[str], bool]) -> Changes:
    """What differs now. Links, new binary files and build folders are not a solver's work."""
    changes: Changes = {}
    for path, text in before.items():
        data = read_file(folder, path, _FILE_BYTES)
        if (now := None if data is None else as_text(data)) != text:
            changes[path] = now
    budgets = {True: _GRADED_BYTES, False: _OTHER_BYTES}
    for path in _walk(folder):
        if path not in before:
            data = read_file(folder, path, min(_FILE_BYTES, budgets[graded(path)]))
            if data is not None and not is_binary(text := as_text(data)):
                changes[path] = text
                budgets[graded(path)] -= len(data) + len(path)
    kept = {path: text for path, text in sorted(changes.items()) if not is_binary(text or "")}
    return {scrub(path): text and scrub(text) for path, text in kept.items()}


def _walk(root: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(root):
        prefix = "" if Path(parent) == root else f"{Path(parent).relative_to(root).as_posix()}/"
        if prefix and not _MARKS_OF_A_BUILD.isdisjoint(names):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if name not in LITTER and is_inside(prefix + name))
        yield from (
            prefix + name for name in sorted(names) if name not in LITTER and is_inside(prefix + name)
        )


def diff(before: Mapping[str, str], changes: Changes) -> str:
    parts = []
    for path, text in changes.items():
        old, new = _lines(before.get(path)), _lines(text)
        names = f"a/{path}" if path in before else "/dev/null", "/dev/null" if text is None else f"b/{path}"
        if is_binary(before.get(path, "")) or (old and len(old) + len(new) > _DIFFED_LINES):
            parts.append(f"Files {names[0]} and {names[1]} differ\n")
            continue
        for line in difflib.unified_diff(old, new, *names):
            parts.append(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")
    return "".join(parts)


def _lines(text: str | None) -> list[str]:
    *whole, last = (text or "").split("\n")
    return [f"{line}\n" for line in whole] + ([last] if last else [])
