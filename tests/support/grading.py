"""Grades code with real toolchains, in one sandbox that all tests of a process share."""

import atexit
import textwrap
from functools import cache
from pathlib import Path

from stumble.core.limits import Limits
from stumble.grading import grade_code
from stumble.languages import load_language, resolve_toolchain
from stumble.sandbox import open_sandbox
from stumble.tasks.function import FunctionTask
from stumble.tasks.program import ProgramTask

PERL = Path(__file__).parents[2] / "examples" / "languages" / "perl.toml"
C_MANIFEST = r"""
name = "c"
extension = ".c"
version = ["cc", "--version"]
check = ["cc", "-fsyntax-only", "{file}"]
build = ["cc", "-o", "{exe}", "{file}"]
run = ["{exe}", "{args}"]

[diagnostics]
pattern = ':(?P<line>\d+):\d+: error: (?P<message>.*)'
"""
SHELL_MANIFEST = """
name = "shell"
extension = ".sh"
version = ["sh", "-c", "echo 1"]
run = ["sh", "{file}", "{args}"]
"""


@cache
def sandbox():
    opened = open_sandbox("auto", ())
    atexit.register(opened.close)
    return opened


@cache
def toolchain(language):
    return resolve_toolchain(load_language(language), sandbox())


def grade(language, code, task, mode="full-spec", **limits):
    return grade_code(textwrap.dedent(code), task, toolchain(language), sandbox(), Limits(**limits), mode)


def write(path, text, executable=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"))
    if executable:
        path.chmod(0o755)
    return path


def program(*cases, **fields):
    return ProgramTask(id="t", title="t", description="Do it.", cases=cases, **fields)


def function(params, returns, *cases, tolerance=1e-9, **fields):
    """A task for a function `f`. A case is a table, or a pair of the arguments and the result."""
    return FunctionTask(
        id="t",
        title="t",
        description="Do it.",
        function={"name": "f", "params": params, "returns": returns, "tolerance": tolerance},
        cases=[case if isinstance(case, dict) else {"args": case[0], "returns": case[1]} for case in cases],
        **fields,
    )
