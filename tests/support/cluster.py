"""A real Dask scheduler and workers, each a process of its own, on loopback only."""

import json
import os
import subprocess
import sys
import time

# Left to itself, Dask learns its own address by pointing a socket at an outside one.
LOOPBACK_ONLY = """
import os, socket, sys

def guard(event, args):
    if event in ("socket.connect", "socket.bind") and args[0].family != socket.AF_UNIX:
        if args[1][0] not in ("127.0.0.1", "::1"):
            print(f"not loopback: {event} {args[1]}", file=sys.stderr, flush=True)
            os._exit(70)

sys.addaudithook(guard)
"""
_DASK = LOOPBACK_ONLY + "from dask.__main__ import main\nmain()"
_QUIET = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def wait_for(condition, *children):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        assert all(child.poll() is None for child in children)
        time.sleep(0.1)


class Cluster:
    """Each process has a working folder, a cache and an environment of its own."""

    def __init__(self, folder, protocol="tcp", **env):
        self.folder, self._env, self._children = folder, env, []
        note = folder / "scheduler.json"
        flags = ("--protocol", protocol, "--port", "0", "--scheduler-file", note)
        # A scheduler needs no Stumble.
        self.scheduler = self._start("import sys; sys.modules['stumble'] = None", {}, "scheduler", *flags)
        wait_for(lambda: note.exists() and note.read_text().endswith("}"), self.scheduler)
        self.address = json.loads(note.read_text())["address"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for child in self._children:
            child.kill()
            child.wait()

    def worker(self, *flags, prelude="", **env):
        """Returns once it has joined."""
        child = self._start(prelude, env, "worker", self.address, "--no-nanny", "--nthreads", "1", *flags)
        wait_for(lambda: "Registered to" in child.log.read_text(), child)
        return child

    def _start(self, prelude, env, *args):
        folder = self.folder / str(len(self._children))
        (folder / "tmp").mkdir(parents=True)
        own = {"XDG_CACHE_HOME": str(folder / "cache"), "DASK_TEMPORARY_DIRECTORY": str(folder / "tmp")}
        with (folder / "log").open("w") as log:
            child = subprocess.Popen(
                [sys.executable, "-c", f"{prelude}\n{_DASK}", *args, *_QUIET],
                cwd=folder,
                env=os.environ | own | self._env | env,
                stdout=log,
                stderr=log,
            )
        child.folder, child.log = folder, folder / "log"
        self._children.append(child)
        return child
