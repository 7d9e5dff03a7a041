import threading
import time
from pathlib import Path

from support.doubling import RIGHT, WRONG, fence, run_args, task_of, write_suite
from support.model_server import KEY, Answer, Failure, ModelServer, Raw

SOLUTION = fence(RIGHT)
LIMITED = Failure(429, headers={"Retry-After": "0"})


def test_passing_failures_are_retried_and_use_up_no_attempt(stumble):
    write_suite()
    script = [LIMITED, Failure(503, headers={"Retry-After": "0"}), Raw({"choices": []}), SOLUTION]
    with ModelServer(lambda request: script[request.number - 1]) as server:
        stumble(*run_args(server, "--attempts", 1))
    (trial,) = stumble.trials()
    assert (trial["outcome"], len(trial["attempts"]), len(server.requests)) == ("solved", 1, 4)


def test_retry_after_is_obeyed(stumble):
    write_suite()
    arrivals = []

    def script(request):
        arrivals.append(time.monotonic())
        return SOLUTION if request.number > 1 else Failure(429, headers={"Retry-After": "1"})

    with ModelServer(script) as server:
        stumble(*run_args(server))
    assert arrivals[1] - arrivals[0] >= 1


def test_rate_limit_is_never_scored_and_running_again_retries_only_it(stumble):
    write_suite(tasks=3)
    limited = {"t1", "t2"}
    with ModelServer(lambda request: LIMITED if task_of(request) in limited else SOLUTION) as server:
        result = stumble(*run_args(server, "--retries", 1), expect=3)
        assert "1 of 3 trials" in result.out and "Run the same command again" in result.err
        assert stumble.outcomes() == ["solved", "infra_error", "infra_error"]
        (group,) = stumble("report", "r", "--format", "json").json["groups"]
        assert (group["trials"], group["solved_rate"]) == (1, 1.0)
        status = stumble("status", "r", "--format", "json").json
        assert (status["transient"], status["failed"], status["complete"]) == (2, 0, False)
        limited.clear()
        server.requests.clear()
        stumble(*run_args(server))
    assert sorted(map(task_of, server.requests)) == ["t1", "t2"]
    assert stumble.outcomes() == ["solved"] * 3


def test_a_bad_key_stops_its_provider_at_once_and_no_other(stumble, monkeypatch):
    write_suite(tasks=6)
    with ModelServer(lambda r: Failure(401, f"bad key {KEY}") if r.model == "a" else SOLUTION) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        models = "openrouter/a,openai-compatible/b"
        result = stumble(
            "run", "--suite", "suite", "--model", models, "--parallel", 1, "--run-id", "r", expect=3
        )
    assert [request.model for request in server.requests].count("a") == 1
    assert "Stopped asking openrouter" in result.err
    assert {(t["solver"], t["outcome"]) for t in stumble.trials()} == {
        ("openrouter/a", "infra_error"),
        ("openai-compatible/b", "solved"),
    }
    stored = b"".join(path.read_bytes() for path in Path(".stumble").rglob("*") if path.is_file())
    assert KEY.encode() not in stored and KEY not in result.out + result.err


def test_a_model_that_is_always_rejected_is_not_asked_for_every_trial(stumble):
    write_suite(tasks=12)
    with ModelServer(lambda request: Failure(404, "no such model")) as server:
        assert "no such model" in stumble(*run_args(server, "--parallel", 1), expect=3).err
    assert len(server.requests) == 5


def test_parallel_is_reached_and_never_passed(stumble):
    write_suite(tasks=9)
    together = threading.Barrier(3, timeout=60)
    with ModelServer(lambda request: together.wait() * "" + SOLUTION) as server:
        stumble(*run_args(server, "--parallel", 3))
    assert server.most_in_flight == 3


def test_concurrency_backs_off_under_rate_limits(stumble):
    write_suite(tasks=12)
    together, later = threading.Barrier(8, timeout=60), []

    def script(request):
        if request.number <= 8:
            together.wait()
            return LIMITED
        time.sleep(0.1)
        later.append(server.in_flight)
        return SOLUTION

    with ModelServer(script) as server:
        stumble(*run_args(server, "--parallel", 8))
    assert max(later) <= 6


PRICED = ("--price", "0,1000", "--max-tokens", 100, "--parallel", 8)  # a request costs $0.10 at most


def test_the_budget_counts_requests_in_flight_and_earlier_commands(stumble):
    write_suite(tasks=8)
    with ModelServer(lambda request: Answer(SOLUTION, output_tokens=100)) as server:
        for _ in range(2):
            assert "budget" in stumble(*run_args(server, *PRICED, "--budget", 0.35), expect=3).err
            assert len(server.requests) == 3
        assert round(stumble("status", "r", "--format", "json").json["cost_usd"], 6) == 0.3
        stumble(*run_args(server, *PRICED, "--budget", 1))
    assert len(server.requests) == 8


def test_a_reply_without_usage_counts_against_the_budget_at_its_worst(stumble):
    write_suite(tasks=8)
    with ModelServer(lambda request: Answer(SOLUTION, usage=False)) as server:
        for _ in range(2):
            stumble(*run_args(server, *PRICED, "--budget", 0.25), expect=3)
    assert len(server.requests) == 2
    assert stumble.trials()[0]["attempts"][0]["cost_usd"] is None


def test_a_budget_with_an_unknown_price_is_refused(stumble):
    write_suite()
    with ModelServer(lambda request: SOLUTION) as server:
        assert "--price" in stumble(*run_args(server, "--budget", 5), expect=2).err
    assert not server.requests


def test_dry_run_counts_what_is_missing_and_asks_nothing(stumble):
    write_suite(tasks=3)
    with ModelServer(lambda request: SOLUTION) as server:
        dry = run_args(server, "--samples", 2, "--dry-run", "--format", "json")
        plan = stumble(*dry).json
        assert (plan["trials"], plan["missing"], plan["estimated_cost_usd"]) == (6, 6, None)
        assert not server.requests and not Path(".stumble").exists()
        stumble(*run_args(server))
        plan = stumble(*dry, "--price", "0,1000").json
    assert (plan["missing"], plan["estimated_cost_usd"], len(server.requests)) == (3, 4.5, 3)


def test_a_context_that_cannot_fit_is_refused_before_any_request(stumble):
    write_suite()
    Path("docs.md").write_text("word " * 20_000)
    with ModelServer(lambda request: SOLUTION) as server:
        small = "openai-compatible/fake[context_window=8192]"
        assert "--context" in stumble(*run_args(server, "--context", "docs.md", model=small), expect=2).err
    assert not server.requests


def test_a_stream_dropped_mid_reply_counts_against_the_budget_at_its_worst(stumble):
    write_suite()
    with ModelServer(lambda request: Answer(SOLUTION * 20, drop="reset")) as server:
        assert "budget" in stumble(*run_args(server, *PRICED, "--budget", 0.15), expect=3).err
    assert len(server.requests) == 1


def test_a_failure_that_outgrows_the_window_stays_in_the_rates(stumble):
    write_suite()
    too_long = Failure(400, "maximum context length exceeded")
    with ModelServer(lambda request: too_long if request.attempt > 1 else fence(WRONG)) as server:
        stumble(*run_args(server))
    assert stumble.outcomes() == ["truncated"]


def test_a_price_for_an_unknown_model_leaves_a_known_ones_alone(stumble):
    flags = ("run", "--suite", write_suite(), "--dry-run", "--format", "json", "--model", "claude-haiku-4-5")
    (alone,) = stumble(*flags).json["groups"]
    known, unknown = stumble(*flags, "--model", "openai-compatible/x", "--price", "0,0").json["groups"]
    assert known == alone and known["estimated_cost_usd"] > 0 == unknown["estimated_cost_usd"]
