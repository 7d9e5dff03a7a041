"""A tiny project task whose commands are shell scripts, so that tests of the graders are quick."""

import contextlib
import json
import textwrap
from pathlib import Path

import pytest

from stumble.core.limits import Limits
from stumble.grading.project import grade_project, resolve_project_toolchain
from stumble.sandbox import open_sandbox
from stumble.tasks.project import read_project

HEAD = """
category = "debug"
slice = "fix"
editable = ["src/", "!*.cfg"]
toolchain = { name = "shell", version = ["echo", "1.0"] }
"""

COMPILE = """
[compile]
command = ["sh", "-n", "src/double.sh"]
errors = '^\\S+ (line )?(?P<line>\\d+): (?P<message>.*)'
"""

TESTS = """
[[functional]]
command = ["sh", "test.sh", "{report}"]
expect = ["doubles_two", "doubles_ten"]
timeout = 0.3
"""

HELD_OUT = """
. src/double.sh
one() { [ "$(double $2)" = $3 ] && fault= || fault="<failure message='wanted $3'/>"
        echo "<testcase classname='t' name='$1'>$fault</testcase>"; }
{ echo "<testsuite>"; one doubles_two 2 4; one doubles_ten 10 20; one doubles_one 1 never; echo "</testsuite>"
} > $1
"""

WRONG = "double() { echo $(($1 + 2)); }\n"
RIGHT = "double() { echo $(($1 * 2)); }\n"
FILES = {
    "brief.md": "Mend src/double.sh.",
    "start/src/double.sh": WRONG,
    "start/README.md": "Doubles.\n",
    "reference/src/double.sh": RIGHT,
    "held_out/test.sh": HELD_OUT,
}


def write(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def project(folder, graders=COMPILE + TESTS, files=None, head=HEAD):
    write(folder, {**FILES, "task.toml": head + textwrap.dedent(graders), **(files or {})})
    return read_project(folder)


def grade(task, files, sandbox, **options):
    code = files if isinstance(files, str) else json.dumps(files)
    toolchain = resolve_project_toolchain(task, sandbox)
    return grade_project(code, task, toolchain, sandbox, Limits(cpu_seconds=0.1), **options)


@pytest.fixture(scope="module")
def sandbox():
    with contextlib.closing(open_sandbox()) as opened:
        yield opened
