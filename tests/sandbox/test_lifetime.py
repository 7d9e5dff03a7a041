import contextlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from stumble.core.errors import InfraError
from stumble.sandbox import Command, open_sandbox, write_file
from support.sandboxed import Python, eventually, marker, sleepers

HARNESS = """
import sys
from stumble.sandbox import Command, open_sandbox
sandbox = open_sandbox(sys.argv[1])
with sandbox.folder() as folder:
    sandbox.run(Command(("sh", "-c", f"(setsid sleep {sys.argv[2]} &); sleep {sys.argv[2]}"), folder))
"""


def test_input_output_and_exit_code_pass_as_bytes(python):
    data = bytes(range(256)) * 2000
    code = (
        "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()); sys.stderr.write(sys.argv[1]); exit(7)"
    )
    done = python.run(code, "é '$x", stdin=data)
    assert (done.exit_code, done.stdout, done.stderr, done.cap) == (7, data, "é '$x".encode(), None)


def test_input_that_is_never_read_does_no_harm(python):
    assert python.run("print(1)", stdin=bytes(1 << 20)).stdout == b"1\n"


def test_death_by_a_signal_differs_from_an_exit_code(python):
    assert python.run("import os; os.kill(os.getpid(), 15)").exit_code == -15
    assert python.run("exit(143)").exit_code == 143


def test_a_detached_process_is_not_left_behind(python):
    mark = marker()
    code = (
        f"import subprocess; subprocess.Popen(['sleep', '{mark}'], start_new_session=True); print('started')"
    )
    assert python.run(code).stdout == b"started\n"
    assert sleepers(mark) == 0


@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGINT])
def test_no_process_outlives_the_harness(sandbox, death, tmp_path):
    mark = marker()
    with subprocess.Popen(
        [sys.executable, "-c", HARNESS, sandbox.name, mark],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as harness:
        eventually(lambda: sleepers(mark) == 2)
        harness.send_signal(death)
    eventually(lambda: sleepers(mark) == 0)


def test_closing_ends_what_is_running(sandbox, tmp_path):
    mark, own = marker(), open_sandbox(sandbox.name)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(own.run, Command(("sleep", mark), tmp_path))
        eventually(lambda: sleepers(mark) == 1)
        own.close()
        assert sleepers(mark) == 0
        assert isinstance(running.exception(), InfraError)
    with pytest.raises(InfraError):
        own.run(Command(("true",), tmp_path))


def test_threads_get_their_own_results(python):
    with ThreadPoolExecutor(3) as threads:
        results = threads.map(lambda n: python.run(f"print({n}, input())", stdin=b"%d" % n).stdout, range(9))
    assert list(results) == [b"%d %d\n" % (n, n) for n in range(9)]


def test_a_missing_toolchain_is_the_harness_trouble(sandbox, tmp_path):
    write_file(tmp_path, "unseen", "#!/bin/sh\n", executable=True)
    for program in ("no-such-compiler", str(tmp_path / "unseen")):
        with sandbox.folder() as folder, pytest.raises(InfraError, match=f"cannot start {program}"):
            sandbox.run(Command((program,), folder))


def test_a_program_cannot_fake_the_harness_trouble(python):
    code = """
        import contextlib, os
        for fd in range(1, 64):
            with contextlib.suppress(OSError):
                os.write(fd, b"bwrap: execvp: No such file or directory")
        os.chmod(".", 0)
        exit(127)
    """
    with python.sandbox.folder() as folder:
        assert python.run(code, folder=folder).exit_code == 127
        assert python.sandbox.run(Command(("./deleted-itself",), folder)).exit_code == 127


def test_a_compiled_program_runs_in_a_later_command(sandbox):
    with sandbox.folder() as folder:
        write_file(folder, "a.c", "int main(void) { return 5; }")
        assert sandbox.run(Command(("cc", "-o", "a", "a.c"), folder)).stderr == b""
        assert sandbox.run(Command(("./a",), folder)).exit_code == 5


def test_a_killed_launcher_is_replaced():
    with contextlib.closing(open_sandbox("none")) as sandbox:
        python = Python(sandbox, warm=True)
        with pytest.raises(InfraError, match="killed"):
            python.run("import os, time; os.kill(os.getppid(), 9); time.sleep(60)")
        idle = int(python.run("import os; print(os.getppid())").stdout)
        os.kill(idle, signal.SIGKILL)
        os.waitid(os.P_PID, idle, os.WEXITED | os.WNOWAIT)
        assert python.run("print(1)").stdout == b"1\n"
