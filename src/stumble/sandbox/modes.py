"""Changes file modes on a command's behalf. Landlock does not govern chmod, and linkers need it."""

import contextlib
import errno
import fcntl
import os
import struct
from collections.abc import Sequence

from stumble.sandbox import seccomp
from stumble.sandbox.view import within

_RECEIVE, _SEND = 0xC0502100, 0xC0182101
_REQUEST, _RESPONSE = struct.Struct("QIIiIQ6Q"), struct.Struct("QqiI")
_AT_FDCWD, _AT_SYMLINK_NOFOLLOW, _PATH_MAX = -100, 0x100, 4096


def answer(listener: int, writable: Sequence[str], hidden: Sequence[str]) -> None:
    """Carry out one waiting chmod if its file is the command's to write, and refuse it otherwise."""
    request = bytearray(_REQUEST.size)
    with contextlib.suppress(FileNotFoundError):  # The caller was killed meanwhile.
        fcntl.ioctl(listener, _RECEIVE, request)
        ticket, pid, _, call, _, _, *arguments = _REQUEST.unpack(request)
        try:
            _change(*_target(pid, call, arguments), writable, hidden)
            code = 0
        except (OSError, OverflowError) as error:
            code = getattr(error, "errno", errno.EFAULT)
        fcntl.ioctl(listener, _SEND, _RESPONSE.pack(ticket, 0, -code, 0))


def _change(fd: int, mode: int, writable: Sequence[str], hidden: Sequence[str]) -> None:
    """The check and the change go through one descriptor, so the file cannot be swapped between them."""
    try:
        opened = f"/proc/self/fd/{fd}"
        path = os.readlink(opened)
        nearest = max((top for top in (*hidden, *writable) if within(path, [top])), key=len, default=None)
        if nearest is None or nearest in hidden:
            raise OSError(errno.EPERM, path)
        os.chmod(opened, mode & 0o1777)
    finally:
        os.close(fd)


def _target(pid: int, call: int, arguments: list[int]) -> tuple[int, int]:
    flags = os.O_PATH
    if call == seccomp.number("fchmod"):
        base, name, mode = arguments[0], "", arguments[1]
    elif call == seccomp.number("chmod"):
        base, name, mode = _AT_FDCWD, _text(pid, arguments[0]), arguments[1]
    else:
        base, name, mode = arguments[0], _text(pid, arguments[1]), arguments[2]
        if name and call == seccomp.number("fchmodat2") and arguments[3] & _AT_SYMLINK_NOFOLLOW:
            flags |= os.O_NOFOLLOW
    base &= 0xFFFFFFFF
    start = f"/proc/{pid}/cwd" if base == _AT_FDCWD & 0xFFFFFFFF else f"/proc/{pid}/fd/{base}"
    if name.startswith("/proc/self/"):
        name = name.replace("self", str(pid), 1)
    return os.open(os.path.join(start, name) if name else start, flags), mode


def _text(pid: int, address: int) -> str:
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
        return os.fsdecode(os.pread(memory.fileno(), _PATH_MAX, address).partition(b"\0")[0])
