"""Files in an attempt's folder, which the attempt may have replaced with links, pipes or anything else."""

import contextlib
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path, PurePath

_MAX_BYTES = 64 << 20


def read_file(folder: Path, name: str | PurePath, limit: int = _MAX_BYTES) -> bytes | None:
    """The file's bytes, or None if it is absent, longer than `limit`, not a plain file or behind a link."""
    *parents, last = _parts(name)
    try:
        with _descend(folder, parents, create=False) as parent:
            fd = os.open(last, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=parent)
    except OSError:
        return None
    try:
        status = os.fstat(fd)
        if not stat.S_ISREG(status.st_mode) or status.st_size > limit:
            return None
        with open(fd, "rb", closefd=False) as file:
            return file.read(status.st_size)
    finally:
        os.close(fd)


def write_file(folder: Path, name: str | PurePath, data: bytes | str, executable: bool = False) -> None:
    """Write a new plain file and its parent folders, replacing whatever stands in their way."""
    *parents, last = _parts(name)
    with _descend(folder, parents, create=True) as parent:
        remove(folder.joinpath(*parents, last))
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        with open(os.open(last, flags, 0o755 if executable else 0o644, dir_fd=parent), "wb") as file:
            file.write(data.encode() if isinstance(data, str) else data)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def _parts(name: str | PurePath) -> tuple[str, ...]:
    path = PurePath(name)
    if path.is_absolute() or ".." in path.parts or not path.parts:
        raise ValueError(f"{str(name)!r} is not a path inside the folder")
    return path.parts


@contextlib.contextmanager
def _descend(folder: Path, parts: list[str], create: bool) -> Iterator[int]:
    fd = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        for part in parts:
            if create:
                with contextlib.suppress(FileNotFoundError):
                    if not stat.S_ISDIR(os.lstat(part, dir_fd=fd).st_mode):
                        os.unlink(part, dir_fd=fd)
                with contextlib.suppress(FileExistsError):
                    os.mkdir(part, dir_fd=fd)
            child = os.open(part, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=fd)
            os.close(fd)
            fd = child
        yield fd
    finally:
        os.close(fd)
