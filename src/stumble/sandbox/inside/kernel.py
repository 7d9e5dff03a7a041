"""System calls that Python does not wrap."""

from __future__ import annotations

import ctypes
import os
import struct

libc = ctypes.CDLL(None, use_errno=True)
_FUNCTIONS = {
    name: getattr(libc, name) for name in ("capset", "mount", "prctl", "syscall", "umount2", "unshare")
}

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECUREBITS = 1, 4, 28
_PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS, _PR_CAP_AMBIENT = 36, 38, 47
_CAP_DAC_OVERRIDE, _CAPABILITY_VERSION, _AMBIENT_RAISE = 1, 0x20080522, 2
_SECBIT_NO_SETUID_FIXUP = 4
_SET_MODE_FILTER, _NEW_LISTENER = 1, 8
_CLONE_NEWNS, _MNT_DETACH = 0x20000, 2
_MS_NOSUID, _MS_BIND, _MS_REC = 2, 0x1000, 0x4000


def call(name: str, *arguments: int | bytes | None) -> int:
    result: int = _FUNCTIONS[name](*[ctypes.c_long(a) if isinstance(a, int) else a for a in arguments])
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")
    return result


def _prctl(option: int, first: int, second: int = 0) -> None:
    call("prctl", option, first, second, 0, 0)


def adopt_orphans() -> None:
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, 9)


def filter_calls(number: int, program: bytes, listen: bool) -> int:
    """Install a seccomp filter. With `listen`, the result is the descriptor of its listener."""
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    return call("syscall", number, _SET_MODE_FILTER, _NEW_LISTENER if listen else 0, header)


def drop_privileges(uid: int | None) -> None:
    """Give up every capability. Root also becomes `uid`, because no process limit binds root.

    That user keeps root's way past file modes, so toolchains in root's home still work: what it can
    reach is decided by mounts or Landlock.
    """
    kept = 0
    if uid is not None:
        _prctl(_PR_SET_SECUREBITS, _SECBIT_NO_SETUID_FIXUP)
        os.setgroups([])
        os.setresgid(uid, uid, uid)
        os.setresuid(uid, uid, uid)
        _prctl(_PR_SET_DUMPABLE, 1)
        kept = 1 << _CAP_DAC_OVERRIDE
    call("capset", struct.pack("Ii", _CAPABILITY_VERSION, 0), struct.pack("6I", kept, kept, kept, 0, 0, 0))
    if kept:
        _prctl(_PR_CAP_AMBIENT, _AMBIENT_RAISE, _CAP_DAC_OVERRIDE)


def unmount(path: str) -> None:
    call("umount2", os.fsencode(path), _MNT_DETACH)


def mount_terminals() -> None:
    call("mount", b"devpts", b"/dev/pts", b"devpts", _MS_NOSUID, b"newinstance,ptmxmode=0666,mode=620")


def mount_privately(mounts: tuple[tuple[str | None, str], ...]) -> None:
    call("unshare", _CLONE_NEWNS)
    # Sources are opened first, since an earlier mount may cover a later one's source.
    sources = [None if source is None else os.open(source, os.O_PATH) for source, _ in mounts]
    for index, source in enumerate(sources):
        target = os.fsencode(mounts[index][1])
        if not os.access(target, os.F_OK):
            _make_mount_point(target, source is None or os.path.isdir(source))
        if source is None:
            call("mount", b"tmpfs", target, b"tmpfs", _MS_NOSUID, b"size=4k,nr_inodes=256,mode=555")
        else:
            call("mount", b"/proc/self/fd/%d" % source, target, None, _MS_BIND | _MS_REC, None)
            os.close(source)


def _make_mount_point(path: bytes, is_folder: bool) -> None:
    os.makedirs(path if is_folder else os.path.dirname(path), exist_ok=True)
    if not is_folder:
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY))
