"""Grading with the real toolchains of Aver, AILANG, Go, Rust and Zero."""

from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from stumble.core.limits import Limits
from stumble.grading import grade_code
from stumble.languages import explain, load_language, resolve_toolchain
from stumble.languages.discovery import find_command
from stumble.sandbox import open_sandbox
from stumble.tasks.program import ProgramCase, ProgramTask

_ABSENT = {
    "zero": "`zero` is not on PATH, and no registry serves it",
    "ailang": "`ailang` is not on PATH; `python scripts/toolchains.py ailang` installs it where it is served",
}

HELLO = ProgramTask(id="hello", title="hello", description="Greet.", cases=(ProgramCase(stdout="hello\n"),))


def sandbox():
    return closing(open_sandbox("auto", ()))


@cache
def toolchain(name):
    if name in _ABSENT and not find_command(name, Path()):
        pytest.skip(_ABSENT[name])
    with sandbox() as opened:
        return resolve_toolchain(load_language(name), opened)


def grade(name, code, task=HELLO):
    with sandbox() as opened:
        return grade_code(code, task, toolchain(name), opened, Limits())


def explanation(name, code):
    with sandbox() as opened:
        return explain(toolchain(name), code, opened)


def docs(name):
    commands = toolchain(name).language.docs.commands
    with sandbox() as opened:
        return "\n".join(toolchain(name).output(command, opened) for command in commands)


def first_error(name, verdict):
    """Its code and line, and the name that it says does not exist."""
    diagnostic = verdict.diagnostics[0]
    return diagnostic.code, diagnostic.line, toolchain(name).language.unknown_name(diagnostic)
