"""Runs small Python programs in a sandbox."""

import contextlib
import sys
import textwrap
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

from stumble.core.limits import Limits
from stumble.sandbox import Command, Sandbox, Worker, write_file

PYTHON = (Path(sys.prefix), Path(sys.base_prefix))
WORKER = Worker(sys.executable, preload=("random",))

# Prints how each expression in its arguments fares.
_TRY = """
import os, sys
{setup}
for expression in sys.argv[1:]:
    try:
        eval(expression)
        print("allowed")
    except OSError:
        print("refused")
"""


@dataclass(frozen=True)
class Python:
    sandbox: Sandbox
    warm: bool

    def run(self, code, *args, folder=None, readable=(), flags=(), limits=None, **options):
        with contextlib.nullcontext(folder) if folder else self.sandbox.folder() as place:
            write_file(place, "main.py", textwrap.dedent(code) if isinstance(code, str) else code)
            command = Command(
                (sys.executable, *flags, "main.py", *map(str, args)),
                place,
                readable=(*PYTHON, *readable),
                limits=Limits(**(limits or {})),
                worker=WORKER if self.warm else None,
                **options,
            )
            return self.sandbox.run(command)

    def allowed(self, *expressions, setup="", **options):
        """Those of the expressions that raise no OSError."""
        done = self.run(_TRY.format(setup=setup), *expressions, **options)
        assert (done.exit_code, done.stderr) == (0, b"")
        fates = zip(expressions, done.stdout.split(), strict=True)
        return [expression for expression, fate in fates if fate == b"allowed"]


def marker():
    """An argument for `sleep` by which a test can find its own processes."""
    return f"60.{uuid.uuid4().int % 10**12}"


def sleepers(mark):
    found = 0
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            found += path.read_bytes() == f"sleep\0{mark}\0".encode()
    return found


def eventually(condition):
    deadline = time.monotonic() + 50
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
