"""Landlock's rules for one command."""

from __future__ import annotations

import os
import stat
import struct

from .kernel import call

SCOPES_ABI = 6
"""From here on, signals and abstract sockets stop at the sandbox's edge."""
SOCKETS_ABI = 9
"""From here on, so do sockets with a path."""

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_REFER, _TRUNCATE, _IOCTL_DEV, _RESOLVE_UNIX = 1 << 13, 1 << 14, 1 << 15, 1 << 16
_RIGHTS_SINCE = {1: _REFER - 1, 2: _REFER, 3: _TRUNCATE, 5: _IOCTL_DEV, SOCKETS_ABI: _RESOLVE_UNIX}
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE | _IOCTL_DEV
_SCOPE_SOCKETS_AND_SIGNALS = 3


def abi() -> int:
    """The kernel's version of Landlock, or 0."""
    try:
        return call("syscall", _CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def restrict(
    version: int, readable: tuple[str, ...], writable: tuple[str, ...], hidden: tuple[str, ...]
) -> None:
    """With no paths at all, only signals and abstract sockets are restricted."""
    handled = sum(rights for since, rights in _RIGHTS_SINCE.items() if since <= version and readable)
    attributes = struct.pack("3Q", handled, 0, _SCOPE_SOCKETS_AND_SIGNALS if version >= SCOPES_ABI else 0)
    ruleset = call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
    for path in readable:
        _allow_around(ruleset, path, _EXECUTE | _READ_FILE | _READ_DIR, hidden)
    for path in writable:
        _allow_around(ruleset, path, handled, hidden)
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _allow_around(ruleset: int, path: str, rights: int, hidden: tuple[str, ...]) -> None:
    """Landlock cannot deny, so a folder that holds a hidden path is allowed entry by entry."""
    if path in hidden:
        return
    prefix = path.rstrip("/") + "/"
    inside = tuple([secret for secret in hidden if secret.startswith(prefix)])
    if not inside:
        _allow(ruleset, path, rights)
    elif os.path.isdir(path) and not os.path.islink(path) and os.access(path, os.R_OK):
        _allow(ruleset, path, _READ_DIR)  # Python cannot import from a folder that it cannot list.
        for name in os.listdir(path):
            _allow_around(ruleset, prefix + name, rights, inside)


def _allow(ruleset: int, path: str, rights: int) -> None:
    try:
        fd = os.open(path, os.O_PATH | os.O_NOFOLLOW)
    except (FileNotFoundError, PermissionError):
        return
    mode = os.fstat(fd).st_mode
    if not stat.S_ISLNK(mode):
        rule = struct.pack("=Qi", rights if stat.S_ISDIR(mode) else rights & _FILE_RIGHTS, fd)
        call("syscall", _ADD_RULE, ruleset, 1, rule, 0)
    os.close(fd)
