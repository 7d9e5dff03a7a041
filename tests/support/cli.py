"""Runs the command line, in this process for speed or as a child where a test must signal it."""

import contextlib
import io
import json
import subprocess
import sys
from dataclasses import dataclass
from unittest import mock

from stumble.cli import main


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


class Cli:
    def __call__(self, *args, expect=0):
        out, err, code = io.StringIO(), io.StringIO(), 0
        with (
            mock.patch.object(sys, "argv", ["stumble", *map(str, args)]),
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
        ):
            try:
                main()
            except SystemExit as stop:
                code = stop.code or 0
        assert expect in (None, code), f"exit {code}\n{out.getvalue()}\n{err.getvalue()}"
        return Result(code, out.getvalue(), err.getvalue())

    def start(self, *args, **options):
        command = [sys.executable, "-m", "stumble", *map(str, args)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)

    def trials(self, run_id="r", *args):
        return self("export", run_id, *args).rows

    def outcomes(self, run_id="r"):
        return [trial["outcome"] for trial in self.trials(run_id)]
