"""The system calls that a command may not make, as a seccomp program."""

import errno
import os
import socket
import struct
from collections.abc import Iterable

from stumble.sandbox.inside.messages import Setup

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_NUMBERS: dict[str, tuple[int | None, int | None]] = {
    "add_key": (248, 217),
    "bpf": (321, 280),
    "chmod": (90, None),
    "chown": (92, None),
    "clone": (56, 220),
    "clone3": (435, 435),
    "fallocate": (285, 47),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "fchown": (93, 55),
    "fchownat": (260, 54),
    "fremovexattr": (199, 16),
    "fsetxattr": (190, 7),
    "io_uring_setup": (425, 425),
    "ioprio_set": (251, 30),
    "keyctl": (250, 219),
    "lchown": (94, None),
    "lremovexattr": (198, 15),
    "lsetxattr": (189, 6),
    "mq_open": (240, 180),
    "mq_unlink": (241, 181),
    "msgctl": (71, 187),
    "msgget": (68, 186),
    "msgrcv": (70, 188),
    "msgsnd": (69, 189),
    "perf_event_open": (298, 241),
    "prlimit64": (302, 261),
    "removexattr": (197, 14),
    "removexattrat": (466, 466),
    "request_key": (249, 218),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
    "seccomp": (317, 277),
    "semctl": (66, 191),
    "semget": (64, 190),
    "semop": (65, 193),
    "semtimedop": (220, 192),
    "setpriority": (141, 140),
    "setxattr": (188, 5),
    "setxattrat": (463, 463),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "shmget": (29, 194),
    "socket": (41, 198),
    "socketpair": (53, 199),
    "syslog": (103, 116),
    "unshare": (272, 97),
    "userfaultfd": (323, 282),
}
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x45, 0x06
_ALLOW, _ERRNO, _ASK_HARNESS = 0x7FFF0000, 0x50000, 0x7FC00000
_X32_CALLS, _CLONE_NEWUSER = 0x40000000, 0x10000000

Step = tuple[int, int, int, int]
Rules = dict[str, list[Step]]


def supported() -> bool:
    return os.uname().machine in _MACHINES and struct.calcsize("P") == 8


def number(name: str) -> int | None:
    return _NUMBERS[name][_MACHINES[os.uname().machine][0]]


def common_rules(families: Iterable[int]) -> Rules:
    """Closes what outlives a command, slips past a cap or reaches into another process."""
    no_namespace = [_argument(0), (_IF_ANY_BIT, 0, 1, _CLONE_NEWUSER), _fail(errno.EPERM), _return(_ALLOW)]
    absent = [name for name in _NUMBERS if name.startswith(("shm", "sem", "msg", "mq_")) or "key" in name]
    # clone3 hides its flags from a filter; C libraries fall back on clone.
    absent += ["clone3", "io_uring_setup", "bpf", "perf_event_open", "userfaultfd", "syslog"]
    return {
        **{name: [_fail(errno.ENOSYS)] for name in absent},
        **dict.fromkeys(("clone", "unshare"), no_namespace),
        "fallocate": [_fail(errno.EOPNOTSUPP)],  # It fills a disk faster than the watchdog can look.
        "prlimit64": _only(0, [0]),
        "socket": _only(0, families),
    }


def shared_machine_rules(unix_sockets: bool) -> Rules:
    """Closes what Landlock leaves open, and namespaces would not."""
    rules = {name: [_fail(errno.EOPNOTSUPP)] for name in _NUMBERS if "xattr" in name}
    rules |= {name: _only(0, [0]) for name in _NUMBERS if name.startswith("sched_")}
    rules["setpriority"] = _only(0, [os.PRIO_PROCESS])[:-1] + _only(1, [0])
    rules["ioprio_set"] = [_fail(errno.EPERM)]
    if not unix_sockets:  # One of a datagram pair can still send to any address.
        rules["socketpair"] = _only(1, [socket.SOCK_STREAM, socket.SOCK_SEQPACKET], mask=0xF)
    return rules


def owner_rules() -> Rules:
    """For a command that runs as the owner of files that it must not change."""
    rules = {name: [_return(_ASK_HARNESS)] for name in _NUMBERS if "chmod" in name}
    return rules | {name: [_fail(0)] for name in _NUMBERS if "chown" in name}


def setup(rules: Rules) -> Setup:
    absent = _fail(errno.ENOSYS)
    steps = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, _MACHINES[os.uname().machine][1]), absent]
    steps += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _X32_CALLS), absent]
    for name, rule in rules.items():
        if (call := number(name)) is not None:
            steps += [(_IF_EQUAL, 0, len(rule), call), *rule]
    program = b"".join(struct.pack("HBBI", *step) for step in [*steps, _return(_ALLOW)])
    return Setup(seccomp=program, seccomp_call=number("seccomp") or 0, listen=_return(_ASK_HARNESS) in steps)


def _only(argument: int, values: Iterable[int], mask: int = 0xFFFFFFFF) -> list[Step]:
    allowed = list(values)
    tests = [(_IF_EQUAL, len(allowed) - index, 0, value) for index, value in enumerate(allowed)]
    return [_argument(argument), (_AND, 0, 0, mask), *tests, _fail(errno.EPERM), _return(_ALLOW)]


def _argument(index: int) -> Step:
    return (_LOAD, 0, 0, 16 + 8 * index)


def _fail(code: int) -> Step:
    return _return(_ERRNO | code)


def _return(action: int) -> Step:
    return (_RETURN, 0, 0, action)
