"""`--scheduler`, with a real scheduler and real workers."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from stumble.engine.cluster import executor, roster
from support.cluster import LOOPBACK_ONLY, Cluster, wait_for
from support.doubling import RIGHT, WRONG, fence, run_args, task_of, write_replies, write_suite
from support.model_server import KEY, ModelServer
from support.projects import project, write

ANOTHER_BUILD = "from stumble.engine import executor; executor.GRADING_PACKAGES = ()"
SHELL = (
    'name = "shell"\nextension = ".sh"\nversion = ["echo", "1"]\nrun = ["sh", "start.sh", "{file}", "{args}"]'
)


def out_of_reach(folder):
    """A prelude under which a worker finds nothing in this folder, as if it were on another machine."""
    return f"""
import os
def refusing(call):
    def refuse(path, *args, **options):
        if str(path).startswith({str(folder)!r}) and "/cluster" not in str(path):
            raise FileNotFoundError(2, "on another machine", str(path))
        return call(path, *args, **options)
    return refuse
os.stat, os.lstat = refusing(os.stat), refusing(os.lstat)
"""


def with_tool(folder, version):
    """A PATH that has `a-compiler` on it."""
    write(folder, {"a-compiler": f"#!/bin/sh\necho a-compiler {version}"})
    (folder / "a-compiler").chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        prelude, path = out_of_reach(tmp_path_factory.getbasetemp()), with_tool(cluster.folder / "bin", "2")
        cluster.only = cluster.worker(prelude=prelude, PATH=path, ITS_KEY=KEY)
        yield cluster


@pytest.fixture
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


def running(worker, marker):
    """The worker's descendants whose command holds the marker."""
    found, pending = [], [str(worker.pid)]
    while pending:
        process = Path("/proc", pending.pop())
        with contextlib.suppress(OSError):
            found += [process] * (marker in (process / "cmdline").read_text().split("\0"))
            pending += [pid for file in process.glob("task/*/children") for pid in file.read_text().split()]
    return found


def test_run_regrade_and_validate_give_the_verdicts_of_one_machine(stumble, shared):
    write_suite()
    project(Path("suite/p"))
    run = ("run", "--suite", "suite", "--replies", write_replies(fence(RIGHT), fence(WRONG)), "--no-cache")
    on_cluster = ("--scheduler", shared.address)
    stumble(*run, "--run-id", "here")
    stumble(*run, "--run-id", "r", *on_cluster)
    assert stumble.outcomes() == ["solved", "wrong_answer"]
    there, here = (
        [t["attempts"][0] | {"grading_seconds": 0} for t in stumble.trials(r)] for r in ("r", "here")
    )
    assert there == here
    write_suite(cases=[(2, 4)])
    stumble("regrade", "r", "--apply", *on_cluster)
    assert stumble.outcomes() == ["solved", "solved"]
    write_suite()
    assert "Valid." in stumble("validate", "--suite", "suite", "--language", "python", *on_cluster).out
    assert not list(shared.only.folder.rglob(".stumble"))


def test_a_manifests_folder_travels_without_the_answers_in_it(stumble, shared):
    write_suite()
    write(Path(), {"shell.toml": SHELL, "start.sh": '. "${0%/*}/unnamed.txt"; f=$1; shift; . "./$f"'})
    write(Path(), {"unnamed.txt": 'twice() { echo $(($1 * 2)); }; here="${0%/*}"'})
    reply = fence('ls "$here/suite" "$here/replies.jsonl" 2> /dev/null; twice $1\n', "sh")
    flags = ("--language", "shell.toml", "--replies", write_replies(reply), "--scheduler", shared.address)
    stumble("run", "--suite", "suite", "--run-id", "r", *flags)
    assert stumble.outcomes() == ["solved"]


def test_an_agent_works_with_its_workers_key_and_cannot_read_the_workers_secrets(
    stumble, shared, monkeypatch
):
    monkeypatch.setenv("ITS_KEY", "another-key-0123456789")
    project(Path("suite/t"))
    folder = shared.only.folder
    write(folder, {".env": "MARK=marked", "notes": "marked"})
    script = f'[ "$ITS_KEY" = {KEY} ] && sed -i "s/+/*/" src/double.sh; grep -rls marked {folder} > src/found'
    manifest = f'command = ["sh", "agent.sh"]\nenv = ["ITS_KEY", "OTHER"]\nreadable = ["{folder}"]'
    write(Path(), {"mine.toml": manifest, "agent.sh": script + '; echo "$ITS_KEY"'})
    run = ("run", "--run-id", "r", "--suite", "suite", "--agent", "mine.toml", "--scheduler", shared.address)
    assert "without TLS" in stumble(*run).err
    [trial] = stumble.trials()
    assert trial["solved"] and json.loads(trial["attempts"][0]["code"])["src/found"] == f"{folder}/notes\n"
    assert KEY not in stumble("export", "r").out
    monkeypatch.setenv("OTHER", "only-on-this-machine")
    assert "set OTHER where the worker starts" in stumble(*run, "--samples", 2, expect=2).err


def test_killing_the_command_stops_its_agents_and_it_never_leaves_loopback(stumble, shared):
    project(Path("suite/t"))
    write(Path(), {"mine.toml": 'command = ["sleep", "587"]'})
    flags = ("--suite", "suite", "--agent", "mine.toml", "--samples", "2", "--scheduler", shared.address)
    program = LOOPBACK_ONLY + "from stumble.cli import main\nmain()"
    with subprocess.Popen([sys.executable, "-c", program, "run", *flags]) as child:
        try:
            wait_for(lambda: len(running(shared.only, "587")) == 2, child)  # both, on one thread
        finally:
            child.kill()
    wait_for(lambda: not running(shared.only, "587"), shared.only)


def test_a_toolchain_may_lie_elsewhere_but_another_build_is_refused_at_once(stumble, shared, monkeypatch):
    write_suite()
    manifest = 'name = "a"\nextension = ".a"\nversion = ["a-compiler"]\nrun = ["a-compiler", "{args}"]'
    write(Path(), {"mine/a.toml": manifest})
    with ModelServer(lambda request: fence("any\n", "a")) as server:
        run = run_args(server, "--language", "mine/a.toml", "--attempts", 1, "--scheduler", shared.address)
        monkeypatch.setenv("PATH", with_tool(Path.cwd() / "bin", "1"))
        said = stumble(*run, expect=2).err
        assert "it has a-compiler 2" in said and "the run has a-compiler 1" in said and not server.requests
        with_tool(Path.cwd() / "bin", "2")
        stumble(*run)
    assert stumble.outcomes() == ["wrong_answer"]


def test_a_killed_worker_costs_no_trial_and_an_unfit_newcomer_gets_no_job(stumble, cluster):
    write_suite(tasks=8, cases=[(3, 6)])
    doomed, _ = cluster.worker(), cluster.worker()
    slowly = "import subprocess\nsubprocess.run(['sleep', '0.61'])\n"

    def upset():
        wait_for(lambda: running(doomed, "0.61"))
        doomed.kill()
        cluster.worker(prelude=ANOTHER_BUILD)

    def answer(request):
        """One trial goes on until the newcomer has been turned away."""
        over = "is left out: it has another version of Stumble" in sys.stderr.getvalue()
        return fence(f"# {request.number}\n{slowly}" + (RIGHT if over or task_of(request) != "t7" else WRONG))

    threading.Thread(target=upset, daemon=True).start()
    with ModelServer(answer) as server:
        stumble(*run_args(server, "--scheduler", cluster.address, "--attempts", 300))
        attempts = [len(trial["attempts"]) for trial in stumble.trials() if trial["solved"]]
        assert attempts[:-1] == [1] * 7 and len(server.requests) == sum(attempts)
        again = stumble(*run_args(server, "--scheduler", cluster.address, run_id="s"), expect=2).err
        assert "1 of the cluster's 2 workers" in again and len(server.requests) == sum(attempts)


def test_a_run_outlasts_its_only_worker_and_keeps_its_replies_when_none_comes(stumble, cluster, monkeypatch):
    write_suite(cases=[(3, 6)])
    with socket.create_server(("127.0.0.1", 0)) as spare:
        same_address = ("--worker-port", str(spare.getsockname()[1]))
    workers = [cluster.worker(*same_address)]

    def answer(request):
        workers[-1].kill()
        if request.number == 1:
            workers[-1].wait()
            workers.append(cluster.worker(*same_address))
        else:
            monkeypatch.setattr(roster, "_PATIENCE_SECONDS", 0)
        return fence(RIGHT if request.number > 1 else WRONG)

    with ModelServer(answer) as server:
        assert "no fit worker" in stumble(*run_args(server, "--scheduler", cluster.address), expect=3).err
        stumble(*run_args(server))
    assert [a["outcome"] for a in stumble.trials()[0]["attempts"]] == ["wrong_answer", "solved"]
    assert len(server.requests) == 2


def test_tls_is_set_by_dasks_own_configuration(stumble, tmp_path, monkeypatch):
    write_suite()
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=dask -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), check=True, capture_output=True)
    tls = {"CA_FILE": "cert.pem"}
    for role in ("CLIENT", "SCHEDULER", "WORKER"):
        tls |= {f"{role}__CERT": "cert.pem", f"{role}__KEY": "key.pem"}
    env = {f"DASK_DISTRIBUTED__COMM__TLS__{key}": str(tmp_path / name) for key, name in tls.items()}
    monkeypatch.setattr(executor, "_CONNECT_SECONDS", 1)
    with Cluster(tmp_path / "cluster", "tls", **env) as cluster:
        cluster.worker()
        validate = ("validate", "--suite", "suite", "--language", "python", "--scheduler", cluster.address)
        assert "distributed.comm.tls" in stumble(*validate, expect=3).err
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        child = stumble.start(*validate)
        assert "Valid." in child.communicate()[0]


def test_a_scheduler_that_cannot_be_reached_is_a_clear_error(stumble, monkeypatch):
    write_suite()
    monkeypatch.setattr(executor, "_CONNECT_SECONDS", 0.2)
    run = ("run", "--suite", "suite", "--model", "reference", "--scheduler")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"cannot reach the scheduler at {address}" in stumble(*run, address, expect=3).err
        stumble(*run, address, "--dry-run")
    assert "write tcp://HOST:PORT" in stumble(*run, "127.0.0.1", expect=2).err
