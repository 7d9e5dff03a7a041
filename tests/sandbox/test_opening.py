import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import stumble
from stumble.core.errors import BadInput, InfraError
from stumble.sandbox import Command, open_sandbox, write_file
from support.sandboxed import PYTHON, Python


@pytest.fixture
def broken_bubblewrap(tmp_path, monkeypatch):
    write_file(tmp_path, "bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1", executable=True)
    monkeypatch.setattr("shutil.which", lambda *_, **__: str(tmp_path / "bwrap"))


@pytest.fixture(params=["linux", "darwin"])
def unconfined(request, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", request.param)
        sandbox = open_sandbox("none")
    with contextlib.closing(sandbox):
        yield Python(sandbox, warm=True)


def test_auto_prefers_bubblewrap():
    with contextlib.closing(open_sandbox()) as sandbox:
        assert sandbox.name == "bubblewrap"


def test_auto_falls_back_on_landlock(broken_bubblewrap):
    with contextlib.closing(open_sandbox()) as sandbox:
        assert sandbox.name == "landlock"


def test_a_named_sandbox_that_fails_gives_its_reason(broken_bubblewrap):
    with pytest.raises(BadInput, match="bwrap: no namespaces"):
        open_sandbox("bubblewrap")


def test_another_system_is_told_its_choices(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(BadInput, match=r"WSL2.*Linux container.*--sandbox none"):
        open_sandbox()


def test_a_misspelt_kind_gets_the_nearest():
    with pytest.raises(BadInput, match="did you mean 'landlock'"):
        open_sandbox("landlok")


def test_nothing_for_linux_is_imported_until_used():
    code = "import sys; sys.modules.update(fcntl=None, ctypes=None); import stumble.sandbox.portable"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stderr == b""


def test_none_runs_with_limits_and_a_bare_environment(unconfined, monkeypatch):
    monkeypatch.setenv("DUMMY_KEY", "dummy")
    done = unconfined.run("import os; print(input(), 'DUMMY_KEY' in os.environ); exit(3)", stdin=b"hi")
    assert (done.exit_code, done.stdout, done.cap) == (3, b"hi False\n", None)
    assert unconfined.run("for _ in range(9999): print('x' * 9999)").cap == "output"
    assert unconfined.run("import time; time.sleep(60)", limits={"wall_seconds": 0.1}).cap == "wall"
    assert unconfined.run("for _ in range(10**9): pass", limits={"cpu_seconds": 0.1}).cap in ("cpu", "wall")
    with unconfined.sandbox.folder() as folder, pytest.raises(InfraError, match="no-such-compiler"):
        unconfined.sandbox.run(Command(("no-such-compiler",), folder))


def test_none_admits_to_all_that_it_does_not_enforce(unconfined, sandbox):
    claims = {found.what: found.enforced for found in unconfined.sandbox.guarantees()}
    assert list(claims) == [found.what for found in sandbox.guarantees()]
    assert not any(claims[what] for what in ("files", "hidden paths", "network", "other processes"))


if os.geteuid() == 0:

    def test_it_all_holds_for_an_ordinary_user_too():
        """The tests run again as `nobody`, to whom a private mount opens the way through root's home."""
        here = Path(__file__).resolve().parent
        needed = {path.resolve() for path in (*PYTHON, here.parents[1], Path(stumble.__file__).parent)}
        needed.add(Path(shutil.which("node")).resolve().parents[1])
        closed = {top for path in needed for top in path.parents if not top.stat().st_mode & 1}
        argv = ["bwrap", "--dev-bind", "/", "/", "--cap-add", "ALL"]
        for path in sorted(closed):
            argv += ["--tmpfs", path]
        for path in sorted(needed):
            argv += [word for top in reversed(path.parents) for word in ("--dir", top)]
            argv += ["--ro-bind", path, path]
        argv += ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--inh-caps=-all"]
        argv += [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "--tb=short",
            "--maxfail=4",
            "-p",
            "no:cacheprovider",
            f"--confcutdir={here}",
        ]
        argv += ["-k", "not (agree or waiting_for or opening)"]  # Those do not depend on the user.
        env = {key: os.environ[key] for key in ("PATH", "PYTHONPATH") if key in os.environ}
        env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        done = subprocess.run([*argv, here], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
