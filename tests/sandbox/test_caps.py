import contextlib
import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from stumble.core.limits import Limits
from stumble.sandbox import Command, open_sandbox, write_file
from support.sandboxed import Python

SPIN = "import os, signal, time\ndef spin(seconds):\n    while time.process_time() < seconds: pass\n"
LOADS = {
    "an endless loop": ("cpu", {"cpu_seconds": 0.1}, SPIN + "spin(9)"),
    "children that each stay under the limit": (
        "cpu",
        {"cpu_seconds": 0.15},
        SPIN + "for _ in range(60):\n    os.wait() if os.fork() else (spin(0.05), os._exit(0))",
    ),
    "children that nobody waits for": (
        "cpu",
        {"cpu_seconds": 0.15},
        SPIN + "signal.signal(signal.SIGCHLD, signal.SIG_IGN)\n"
        "for _ in range(30):\n    time.sleep(0.12) if os.fork() else (spin(0.1), os._exit(0))",
    ),
    "a sleeper": ("wall", {"cpu_seconds": 0.2}, "import time; time.sleep(60)"),
    "a deadline": ("wall", {"wall_seconds": 0.1}, "import time; time.sleep(60)"),
    "a large allocation": ("memory", {"memory_mb": 64}, "bytearray(200 << 20)"),
    "a shared mapping": (
        "memory",
        {"memory_mb": 40},
        "import mmap\nm = mmap.mmap(-1, 60 << 20)\nm[::4096] = bytes(len(m) // 4096)",
    ),
    "children that each hold a little": (
        "memory",
        {"memory_mb": 50},
        "import os, time\nos.fork(); os.fork()\nheld = b'x' * (16 << 20)\ntime.sleep(60)",
    ),
    "endless errors": ("output", {}, "import os\nfor _ in range(999): os.write(2, bytes(1 << 16))"),
    "one large file": ("disk", {"disk_mb": 1}, "open('f', 'wb').write(bytes(3 << 20))"),
    "many empty files": ("disk", {"disk_mb": 1}, "for n in range(300): open(str(n), 'w')"),
    "files in scratch space": (
        "disk",
        {"disk_mb": 1},
        "import os\nfor n in range(3): open(f'{os.environ[\"TMPDIR\"]}/{n}', 'wb').write(bytes(1 << 19))",
    ),
    "files in a locked folder": (
        "disk",
        {"disk_mb": 1},
        "import os\nos.mkdir('d', 0o300)\nfor n in range(3): open(f'd/{n}', 'wb').write(bytes(1 << 19))",
    ),
    "deleted files": (
        "disk",
        {"disk_mb": 1},
        "import os, time\nfor n in range(3):\n"
        "    os.write(os.open('f', os.O_CREAT | os.O_RDWR), bytes(1 << 19)); os.unlink('f')\ntime.sleep(60)",
    ),
    "many processes": (
        "processes",
        {"processes": 4},
        "import os, time\nfor _ in range(12):\n    os.fork() or (time.sleep(60), os._exit(0))",
    ),
    "many threads": (
        "processes",
        {"processes": 4},
        "import os, threading, time\nthreading.stack_size(1 << 18)\n"
        "for _ in range(2 * os.cpu_count() + 12):\n"
        "    threading.Thread(target=time.sleep, args=[60], daemon=True).start()\ntime.sleep(60)",
    ),
}


@pytest.mark.parametrize("load", LOADS)
def test_a_load_is_reported_with_its_cap(python, load):
    cap, limits, code = LOADS[load]
    assert python.run(code, limits=limits).cap == cap


def test_a_program_within_its_limits_is_not_capped(python):
    code = """
        import os, time
        held = b"x" * (20 << 20)
        open("f", "wb").write(bytes(1 << 19))
        for _ in range(3):
            os.fork() or (time.sleep(0.2), os._exit(0))
        for _ in range(3):
            os.wait()
        print("x" * 99)
    """
    done = python.run(code, limits={"memory_mb": 64, "disk_mb": 1, "processes": 4, "output_bytes": 100})
    assert (done.exit_code, done.cap, len(done.stdout)) == (0, None, 100)


@pytest.mark.parametrize(
    "code", ["import os; os.kill(os.getpid(), 9)", "import os; os.abort()", "MemoryError("]
)
def test_an_ordinary_failure_is_not_a_cap(python, code):
    done = python.run(code)
    assert (bool(done.exit_code), done.cap) == (True, None)


def test_endless_output_leaves_the_harness_flat(python):
    tracemalloc.start()
    try:
        done = python.run("import os\nfor _ in range(9999): os.write(1, bytes(1 << 16))")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (done.cap, len(done.stdout)) == ("output", Limits().output_bytes)
    assert peak < 8 << 20


def test_the_kernel_refuses_a_burst_of_forks(sandbox):
    how = next(found.how for found in sandbox.guarantees() if found.what == "process count")
    with sandbox.folder() as folder:
        most = 4 + 2 * os.cpu_count() + 1
        script = f"for n in $(seq {most + 20}); do sleep 60 & echo; done; wait"
        done = sandbox.run(Command(("sh", "-c", script), folder, limits=Limits(processes=4)))
    assert done.cap == "processes"
    assert len(done.stdout) <= most or "kernel" not in how


def test_shared_memory_counts_as_disk_or_is_refused(python):
    code = "import os\nfor n in range(3): open(f'/dev/shm/stumble-test-{n}', 'wb').write(bytes(1 << 19))"
    done = python.run(code, limits={"disk_mb": 1})
    assert done.cap == "disk" if python.sandbox.name == "bubblewrap" else b"PermissionError" in done.stderr


def test_node_running_out_of_memory_is_a_cap(sandbox):
    node = Path(shutil.which("node")).resolve()
    with sandbox.folder() as folder:
        write_file(
            folder, "a.js", "const a = []; for (let i = 0; i < 99; i++) a.push(new Array(1e6).fill(1.5))"
        )
        command = Command(
            (str(node), "a.js"), folder, readable=(node.parents[1],), limits=Limits(memory_mb=200)
        )
        assert sandbox.run(command).cap == "memory"


@pytest.mark.parametrize(
    ("words", "cap"),
    [
        (b"fatal error: out of memory allocating heap arena metadata\n", "memory"),
        (
            b"SIGSEGV: segmentation violation\nPC=0x42985d m=0 sigcode=1 addr=0x0\n\ngoroutine 0 gp=0x5",
            "memory",
        ),
        (b"memory allocation of 943718400 bytes failed\n", "memory"),
        (b"terminate called after throwing an instance of 'std::bad_alloc'\n", "memory"),
        (b'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space\n', "memory"),
        (b'3 | print("memory allocation of 9 bytes failed"\nerror: unclosed bracket\n', None),
    ],
)
def test_a_runtimes_last_words_name_the_cap_only_if_it_failed(sandbox, words, cap):
    with sandbox.folder() as folder:
        caps = [sandbox.run(Command(("sh", "-c", f"cat >&2; exit {n}"), folder, words)).cap for n in (2, 0)]
    assert caps == [cap, None]


def test_waiting_for_a_core_is_not_held_against_a_program():
    """On a crowded core, it waits for longer than a sleeper would be allowed to."""
    pin = f"import os, time\nos.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    # Linux shares a core between sessions first, so each of the crowd has its own.
    crowd = pin + "end = time.time() + 2\nfor _ in range(4): os.fork()\nos.setsid()\n"
    crowd += "while time.time() < end: pass"
    code = pin + "while time.process_time() < 0.2: pass"
    with contextlib.closing(open_sandbox()) as sandbox, subprocess.Popen([sys.executable, "-c", crowd]):
        done = Python(sandbox, warm=False).run(code, limits={"cpu_seconds": 0.3})
    assert (done.exit_code, done.cap) == (0, None)
