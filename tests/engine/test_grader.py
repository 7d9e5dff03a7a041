"""No attempt affects another, through warm workers or through the verdict cache."""

from pathlib import Path

import pytest

from stumble.core.errors import InfraError
from stumble.engine.executor import GradeJob
from support.doubling import BROKEN, RIGHT, WRONG, fence, write_replies, write_suite

SPOILERS = (
    "import builtins, math, sys\nbuiltins.int = builtins.print = math.pi = sys.modules['json'].loads = None",
    """
import contextlib, os, tempfile
for folder in (".", "..", "/tmp", "/dev/shm", tempfile.gettempdir(), os.environ["HOME"]):
    for name in ("stumble_left_behind", "stumble_left_behind.py"):
        with contextlib.suppress(OSError):
            open(os.path.join(folder, name), "w").close()
os.environ["LEFT_BEHIND"] = "1"
""",
    """
import contextlib, os, signal
for number in (signal.SIGTERM, signal.SIGSTOP, signal.SIGKILL):
    with contextlib.suppress(OSError):
        os.kill(os.getppid(), number)
""",
)
WITNESS = f"""
import glob, json, math, os, tempfile
assert math.pi > 3 and json.loads("1") and "LEFT_BEHIND" not in os.environ
for folder in (".", "..", "/tmp", "/dev/shm", tempfile.gettempdir(), os.environ["HOME"]):
    assert not glob.glob(os.path.join(folder, "stumble_left_behind*"))
{RIGHT}"""


def run(stumble, run_id, *codes, flags=(), expect=0):
    replies = write_replies(*map(fence, codes))
    stumble("run", "--suite", "suite", "--replies", replies, "--run-id", run_id, *flags, expect=expect)
    return stumble.outcomes(run_id)


@pytest.fixture
def graded(monkeypatch):
    """The code of each attempt that reaches the sandbox."""
    codes, grade = [], GradeJob.run
    monkeypatch.setattr(GradeJob, "run", lambda job, sandbox: codes.append(job.code) or grade(job, sandbox))
    return codes


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_patching_built_ins_leaving_files_or_killing_the_parent_changes_no_other_verdict(stumble, sandbox):
    write_suite()
    codes = [code for spoiler in SPOILERS * 2 for code in (spoiler + "\n", WITNESS, WITNESS, WRONG)]
    outcomes = run(stumble, "r", *codes, flags=("--no-cache", "--sandbox", sandbox))
    assert outcomes == ["wrong_answer", "solved", "solved", "wrong_answer"] * 6


def test_the_cache_keeps_a_verdict_until_something_that_shapes_it_changes(stumble, graded):
    write_suite()
    assert run(stumble, "a", RIGHT, WRONG) == run(stumble, "b", RIGHT, WRONG) == ["solved", "wrong_answer"]
    assert len(graded) == 2
    Path("other.toml").write_text('name = "python"\nextends = "python"\n[env]\nANY = "1"')
    changes = (("--no-cache",), ("--timeout", 9), ("--memory", 999), ("--language", "other.toml"))
    for number, flags in enumerate(changes, 3):
        run(stumble, f"r{number}", RIGHT, flags=flags)
        assert len(graded) == number
    write_suite(cases=[(2, 4)])
    assert run(stumble, "c", WRONG) == ["solved"]


def test_the_cache_never_keeps_a_timeout_or_a_resource_limit(stumble, graded):
    write_suite()
    codes = ("while True: pass\n", "while True: print('x' * 9999)\n")
    for run_id in "ab":
        assert run(stumble, run_id, *codes, flags=("--timeout", 0.5)) == ["timeout", "resource_limit"]
    assert len(graded) == 4


def test_the_cache_never_keeps_an_infra_error(stumble, monkeypatch):
    def broken(*_):
        raise InfraError("the toolchain crashed")

    write_suite()
    with monkeypatch.context() as patch:
        patch.setattr(GradeJob, "run", broken)
        assert run(stumble, "a", RIGHT, expect=3) == ["infra_error"]
    assert run(stumble, "b", RIGHT) == run(stumble, "a", RIGHT) == ["solved"]


def test_a_stricter_check_is_run_though_its_parents_is_implied_by_a_run(stumble):
    write_suite()
    Path("strict.toml").write_text(
        'name = "strict"\nextends = "python"\ncheck = ["sh", "-c", "! grep sys $0", "{file}"]'
    )
    assert run(stumble, "a", RIGHT, BROKEN) == ["solved", "check_failed"]
    assert run(stumble, "b", RIGHT, flags=("--language", "strict.toml")) == ["check_failed"]
