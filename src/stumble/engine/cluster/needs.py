"""What a job needs installed. Paths differ between machines, so each worker finds it again for itself."""

import io
import os
import tarfile
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stumble.core.errors import BadInput
from stumble.engine.executor import Installed, Source
from stumble.grading.project import resolve_project_toolchain
from stumble.languages import Language, discovery, resolve_toolchain
from stumble.languages.loading import BUNDLED
from stumble.providers.keys import setting
from stumble.sandbox import Sandbox
from stumble.sandbox.view import within
from stumble.solvers.agents import resolve_agent
from stumble.tasks.project import ProjectTask

_MOST_BYTES = 16 << 20
_MOST_FILES = 2000


@dataclass(frozen=True)
class Need:
    source: Source
    version: str
    fingerprint: str
    bundled: Path
    """Where the sender's bundled languages are."""
    folders: Mapping[Path, bytes]
    """An archive of each of the manifest's folders that is small enough to send."""
    variables: tuple[str, ...]
    """The names, and never the values, of what the sender would pass to an agent."""

    @property
    def name(self) -> str:
        return self.source.toolchain_name if isinstance(self.source, ProjectTask) else self.source.name


def need_of(source: Source, installed: Installed, hidden: Sequence[Path]) -> Need:
    folders: Sequence[Path] = ()
    variables: tuple[str, ...] = ()
    if isinstance(source, Language):
        folders = () if source.folder.is_relative_to(BUNDLED) else (source.folder,)
    elif not isinstance(source, ProjectTask):
        folders, variables = source.folders, tuple(filter(setting, source.env))
    secrets = [os.path.realpath(path) for path in hidden]
    archives = {folder: archive for folder in folders if (archive := _packed(folder, secrets))}
    return Need(source, installed.version, installed.fingerprint, BUNDLED, archives, variables)


def meet(need: Need, sandbox: Sandbox, scratch: Path) -> Installed:
    """The same thing on this machine. Raises BadInput if it is absent, or is another build."""
    if unset := [name for name in need.variables if not setting(name)]:
        raise BadInput(f"{need.name}: keys are never sent; set {', '.join(unset)} where the worker starts")
    moves = {need.bundled: BUNDLED}
    if need.folders:
        copies = {folder: _unpacked(archive, scratch) for folder, archive in need.folders.items()}
        with suppress(BadInput):  # it may work only where it was installed
            return _same(need, _resolve(need.source, moves | copies, sandbox))
    return _same(need, _resolve(need.source, moves, sandbox))


def _same(need: Need, found: Installed) -> Installed:
    if (found.version, found.fingerprint) != (need.version, need.fingerprint):
        theirs, ours = (f"{each.version} (files {each.fingerprint[:8]})" for each in (found, need))
        raise BadInput(f"{need.name}: it has {theirs}, and the run has {ours}; install the same build")
    return found


def _resolve(source: Source, moves: Mapping[Path, Path], sandbox: Sandbox) -> Installed:
    if isinstance(source, ProjectTask):
        return resolve_project_toolchain(source, sandbox)
    moved = source.model_validate(_moved(source.model_dump(mode="json", exclude_defaults=True), moves))
    return resolve_toolchain(moved, sandbox) if isinstance(moved, Language) else resolve_agent(moved, sandbox)


def _moved(value: Any, moves: Mapping[Path, Path]) -> Any:
    if isinstance(value, dict):
        return {key: _moved(item, moves) for key, item in value.items()}
    if isinstance(value, list):
        return [_moved(item, moves) for item in value]
    for old, new in moves.items():
        if isinstance(value, str) and within(value, [str(old)]):
            return f"{new}{value.removeprefix(str(old))}"
    return value


def _packed(folder: Path, hidden: Sequence[str]) -> bytes | None:
    """All that a sandbox would show of it, since a script may read files that no manifest names."""
    if discovery.too_broad(folder):
        return None
    data = io.BytesIO()
    with suppress(OSError):
        with tarfile.open(fileobj=data, mode="w") as archive:
            for number, path in enumerate(_entries(folder, hidden)):
                if number >= _MOST_FILES or data.tell() + path.lstat().st_size > _MOST_BYTES:
                    return None
                archive.add(path, str(path.relative_to(folder)), recursive=False)
        return data.getvalue()
    return None


def _entries(folder: Path, hidden: Sequence[str]) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and not within(str(path), hidden):
            yield path
            if path.is_dir() and not path.is_symlink():
                yield from _entries(path, hidden)


def _unpacked(archive: bytes, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    folder.chmod(0o755)
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        opened.extraction_filter = lambda member, _: member  # whoever sent it can run code here already
        opened.extractall(folder)
    return folder
