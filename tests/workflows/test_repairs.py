from pathlib import Path

import pytest

from support.doubling import BROKEN, RIGHT, fence, run_args, task_of, write_suite
from support.model_server import ModelServer

HINT = "Close the bracket."
CLEARER = f"""
name = "clearer"
extends = "python"
check = ["sh", "-c", '"$0" stumble_check.py "$1" || {{ echo "{HINT}"; exit 1; }}', "{{python3}}", "{{file}}"]
"""


def needs_the_hint(request):
    return fence(RIGHT if HINT in request.text or task_of(request) == "t0" else BROKEN)


@pytest.fixture
def server(stumble):
    write_suite(tasks=7, cases=[(2, 4)])
    Path("clearer.toml").write_text(CLEARER)
    Path("docs.md").write_text("The docs of that day.")
    with ModelServer(needs_the_hint) as running:
        stumble(*run_args(running, "--context", "docs.md", "--attempts", 1, "--price", "1,1", run_id="old"))
        running.requests.clear()
        yield running


def repairs(server, *extra):
    return ("run", "--from", "old", "--language", "clearer.toml", "--base-url", server.url, *extra)


def test_only_repairs_are_paid_for_and_the_baseline_is_sampled_afresh(stumble, server):
    Path("docs.md").unlink()
    plan = stumble(*repairs(server, "--dry-run", "--format", "json")).json
    assert (plan["trials"], server.requests) == (12, [])

    run_id = stumble(*repairs(server, "--format", "json")).json["run_id"]
    assert [request.attempt for request in server.requests] == [2] * 12
    assert sum(HINT in request.text for request in server.requests) == 6
    assert all("The docs of that day." in request.text for request in server.requests)
    trials = stumble.trials(run_id)
    assert {(t["attempts"][0]["code"], t["attempts"][0]["cost_usd"]) for t in trials} == {(BROKEN, 0)}
    assert all(t["attempts"][1]["cost_usd"] > 0 for t in trials)

    sides = ("--axis", "language", "--before", "python", "--after", "clearer")
    (group,) = stumble("compare", run_id, *sides, "--metric", "fix_at_1", "--format", "json").json["groups"]
    assert (group["before"], group["after"], group["significant"]) == (0, 1, True)

    stumble(*repairs(server))
    assert len(server.requests) == 12


def test_samples_repeat_each_failed_attempt(stumble, server):
    stumble(*repairs(server, "--task", "t0,t1", "--samples", 2, "--run-id", "r"))
    assert sorted((t["task"], t["language"], t["sample"]) for t in stumble.trials()) == [
        ("t1", language, sample) for language in ("clearer", "python") for sample in (1, 2)
    ]


def test_what_cannot_be_repaired_is_refused_before_any_request(stumble, server):
    Path("same.toml").write_text(CLEARER.replace('"clearer"', '"python"'))
    for flags, said in [
        (("--run-id", "old"), "another kind of command"),
        (("--attempts", 1), "needs 2 or more"),
        (("--task", "t0"), "no selected task has a failed first attempt"),
        (("--model", "openai-compatible/other"), "repairs its own attempts"),
        (("--model", "reference"), "needs a model"),
    ]:
        assert said in stumble(*repairs(server, *flags), expect=2).err
    assert "another name" in stumble("run", "--from", "old", "--language", "same.toml", expect=2).err
    assert "did you mean 'old'" in stumble("run", "--from", "odl", expect=2).err
    assert not server.requests
