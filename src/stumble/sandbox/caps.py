"""Tells from the way a command died that the kernel had refused it something."""

import re

from stumble.sandbox.command import Cap

_SIGXCPU, _SIGXFSZ = 24, 25
_TAIL_BYTES = 1 << 16
# Each is a runtime's own last words, anchored so that source quoted by a compiler does not match.
_LAST_WORDS: dict[Cap, tuple[bytes, ...]] = {
    "processes": (
        rb"RuntimeError: can't start new thread$",
        rb" .{0,200}(fork|spawn).{0,200}\n(.*\n)?BlockingIOError: \[Errno 11\]",
        rb"\S+ (\d+: )?(Cannot fork|fork: (retry: )?Resource temporarily unavailable)$",
        rb"runtime: failed to create new OS thread",
        rb"failed to spawn thread",
        rb"Error: spawn \S+ EAGAIN$",
    ),
    "memory": (
        rb"[\w.]*MemoryError(: .*)?\n?\Z",
        rb"OSError: \[Errno 12\]",
        rb"FATAL ERROR: .*(out of memory|Allocation failed)",
        rb"# Fatal (process|javascript|JavaScript) (OOM|out of memory)",
        rb"RangeError: Array buffer allocation failed",
        rb"memory allocation of \d+ bytes failed",
        rb"fatal error: (runtime: )?(out of memory|cannot allocate memory)",
        # Go's collector uses some allocations unchecked. A program's own nil is a panic instead.
        rb"SIGSEGV: segmentation violation\nPC=\w+ m=\d+ sigcode=1 addr=0x0\n\ngoroutine 0 ",
        rb"terminate called after .*bad_alloc",
        rb"Exception in .*java\.lang\.OutOfMemoryError",
    ),
    "disk": (rb"OSError: \[Errno 27\]", rb"Error: EFBIG", rb"File size limit exceeded"),
}


def refusal(exit_code: int, stderr: bytes) -> Cap | None:
    """A program can fake these, but only to trade one kind of failure for another."""
    if exit_code == 0:
        return None
    if exit_code == -_SIGXCPU:
        return "cpu"
    if exit_code == -_SIGXFSZ:
        return "disk"
    tail = stderr[-_TAIL_BYTES:]
    for cap, patterns in _LAST_WORDS.items():
        if re.search(b"^(%b)" % b"|".join(patterns), tail, re.MULTILINE):
            return cap
    return None
