"""Faults that a sweep survives. The command runs as a child, so that it can be signalled."""

import random
import resource
import signal
import threading
import time
from collections import Counter
from functools import partial

import pytest

from support.doubling import RIGHT, WRONG, fence, run_args, task_of, write_suite
from support.model_server import ModelServer


def second_time_lucky(request):
    return fence(f"# {task_of(request)}\n" + (RIGHT if request.attempt > 1 else WRONG))


def wait_for(condition, child):
    while not condition():
        assert child.poll() is None, child.communicate()
        time.sleep(0.002)


def stored_attempts(stumble):
    return {(t["task"], number) for t in stumble.trials() for number in range(1, len(t["attempts"]) + 1)}


def test_kill_9_at_random_moments_costs_only_the_requests_in_flight(stumble):
    write_suite(tasks=24)
    rng, stored = random.Random(7), set()
    with ModelServer(second_time_lucky) as server:
        for last in (False, False, False, True):
            server.requests.clear()
            child = stumble.start(*run_args(server, "--parallel", 2))
            if not last:
                enough = rng.randint(3, 10)
                wait_for(lambda enough=enough: len(server.requests) >= enough, child)
                time.sleep(rng.uniform(0, 0.03))
                child.kill()
            child.communicate()
            asked = Counter((task_of(request), request.attempt) for request in server.requests)
            assert not stored & set(asked) and max(asked.values()) == 1
            now = stored_attempts(stumble)
            assert stored <= now and len(set(asked) - now) <= 2
            stored = now
    assert child.returncode == 0
    assert [len(trial["attempts"]) for trial in stumble.trials() if trial["solved"]] == [2] * 24


class Held:
    """A script whose replies wait until they are released."""

    def __init__(self):
        self.released = threading.Event()

    def __call__(self, request):
        self.released.wait(60)
        return fence(RIGHT)


def test_ctrl_c_keeps_the_replies_that_are_on_their_way(stumble):
    write_suite(tasks=6)
    held = Held()
    with ModelServer(held) as server:
        # A shell starts background jobs with Ctrl-C ignored, which children inherit.
        heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        child = stumble.start(*run_args(server, "--parallel", 2), preexec_fn=heed_ctrl_c)
        wait_for(lambda: server.in_flight == 2, child)
        child.send_signal(signal.SIGINT)
        assert any("2 requests in flight" in line for line in iter(child.stderr.readline, ""))
        held.released.set()
        _, err = child.communicate()
        assert child.returncode == 3 and "Traceback" not in err and "interrupted" in err
        assert len(server.requests) == len(stored_attempts(stumble)) == 2
        stumble(*run_args(server))
    assert len(server.requests) == 6 and stumble.outcomes() == ["solved"] * 6


def test_a_live_run_shows_in_status_refuses_its_twin_and_shares_its_store(stumble):
    write_suite(tasks=3)
    held = Held()
    with ModelServer(held) as server:
        child = stumble.start(*run_args(server))
        wait_for(lambda: server.in_flight == 3, child)
        status = stumble("status", "r", "--format", "json").json
        assert (status["live"], status["pending"], status["done"]) == (True, 3, 0)
        assert "already running" in stumble(*run_args(server), expect=2).err
        assert "already running" in stumble("regrade", "r", "--apply", expect=2).err
        stumble("baselines", "--suite", "suite", "--run-id", "other")
        held.released.set()
        child.communicate()
    assert child.returncode == 0 and len(server.requests) == 3
    assert stumble.outcomes("r") == stumble.outcomes("other") == ["solved"] * 3
    assert stumble("status", "r", "--format", "json").json["live"] is False


@pytest.mark.usefixtures("own_cache")
def test_a_full_disk_stops_the_run_and_loses_no_reply(stumble):
    write_suite(tasks=20)

    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, resource.RLIM_INFINITY))

    def script(request):
        return "padding " * 100_000 * (task_of(request) == "t1") + "\n" + fence(RIGHT)

    with ModelServer(script) as server:
        child = stumble.start(*run_args(server, "--parallel", 1), preexec_fn=small_files)
        _, err = child.communicate()
        assert child.returncode == 3 and "free some disk space" in err and "Traceback" not in err
        assert len(stored_attempts(stumble)) < len(server.requests) < 20
        stumble(*run_args(server))
    assert len(server.requests) == 20 and stumble.outcomes() == ["solved"] * 20


def test_a_closed_stderr_cancels_no_request(stumble):
    write_suite(tasks=4)
    with ModelServer(second_time_lucky) as server:
        child = stumble.start(*run_args(server))
        child.stderr.close()
        child.stdout.read()
        child.wait()
    assert len(server.requests) == 8 and stumble.outcomes() == ["solved"] * 4
