from pathlib import Path

import pytest

from support.doubling import RIGHT, WRONG, fence, run_args, task_of, write_suite
from support.model_server import Failure, ModelServer


@pytest.fixture
def server(stumble):
    write_suite(tasks=2)
    with ModelServer(lambda request: fence(RIGHT)) as running:
        yield running


def run_ids(stumble):
    return [run["run_id"] for run in stumble("list", "runs", "--format", "json").json]


def test_the_same_command_finds_its_run_and_more_samples_or_models_top_it_up(stumble, server):
    for extra, requests in [
        ((), 2),
        ((), 2),
        (("--samples", 2), 4),
        (("--samples", 2, "--model", "openai-compatible/other"), 8),
        (("--parallel", 1), 8),
    ]:
        stumble(*run_args(server, *extra, run_id=None))
        assert len(server.requests) == requests
    (run_id,) = run_ids(stumble)
    assert len(stumble.trials(run_id)) == 8


def test_a_new_run_id_asks_afresh(stumble, server):
    stumble(*run_args(server, run_id="a"))
    stumble(*run_args(server, run_id="b"))
    assert len(server.requests) == 4


def test_options_make_a_distinct_solver(stumble, server):
    stumble(*run_args(server, "--model", "openai-compatible/fake[temperature=0.5,max_tokens=9]"))
    assert len({trial["solver"] for trial in stumble.trials()}) == 2


@pytest.mark.parametrize(
    ("change", "flags", "said"),
    [
        (lambda: write_suite(tasks=1, cases=[(1, 2)]), (), "task suite/t0 changed"),
        (lambda: Path("docs.md").write_text("Other docs."), (), "context python/docs.md changed"),
        (lambda: None, ("--attempts", 1), "loop changed (3 attempts"),
        (lambda: None, ("--timeout", 1), "limits changed"),
    ],
)
def test_a_named_run_refuses_other_pins_and_says_which(stumble, server, change, flags, said):
    Path("docs.md").write_text("Docs.")
    stumble(*run_args(server, "--context", "docs.md"))
    change()
    assert said in stumble(*run_args(server, "--context", "docs.md", "--samples", 2, *flags), expect=2).err
    assert len(server.requests) == len(stumble.trials()) == 2


def test_a_rebuilt_toolchain_of_the_same_version_is_not_mixed_in(stumble, server):
    Path("tool").mkdir()
    Path("tool/run.sh").write_text("#!/bin/sh\necho 4\n")
    Path("tool/run.sh").chmod(0o755)
    Path("tool/l.toml").write_text(
        'name="l"\nextension=".l"\nversion=["./run.sh"]\nrun=["./run.sh","{args}"]'
    )
    stumble(*run_args(server, "--language", "tool/l.toml", "--attempts", 1))
    Path("tool/run.sh").write_text("#!/bin/sh\necho 4 # rebuilt\n")
    result = stumble(*run_args(server, "--language", "tool/l.toml", "--attempts", 1), expect=2)
    assert "toolchain l changed" in result.err


def test_after_a_change_a_complete_run_is_left_alone_and_a_new_one_begins(stumble, server):
    command = run_args(server, "--context", "docs.md", run_id=None)
    for docs, requests, runs in [("One.", 2, 1), ("Two.", 4, 2), ("One.", 4, 2)]:
        Path("docs.md").write_text(docs)
        result = stumble(*command)
        assert (len(server.requests), len(run_ids(stumble))) == (requests, runs)
        assert ("context python/docs.md changed" in result.err) == (docs == "Two.")


def test_after_a_change_an_unfinished_run_is_not_paid_for_again_unasked(stumble, server):
    server.script = lambda request: Failure(402) if task_of(request) == "t1" else fence(RIGHT)
    command = run_args(server, "--parallel", 1, run_id=None)
    stumble(*command, expect=3)
    write_suite(tasks=1, cases=[(1, 2)])
    assert "still lacks 1 trial" in stumble(*command, expect=2).err


def test_an_edited_reference_is_graded_again(stumble, server):
    command = ("run", "--suite", "suite", "--model", "reference", "--format", "json")
    assert stumble(*command).json["groups"][0]["solved"] == 2
    Path("suite/t0.py").write_text(WRONG)
    assert stumble(*command).json["groups"][0]["solved"] == 1


def test_the_verdict_cache_never_answers_for_other_cases(stumble, server):
    stumble(*run_args(server, "--attempts", 1, run_id="a"))
    write_suite(tasks=2, cases=[(2, 5)])
    stumble(*run_args(server, "--attempts", 1, run_id="b"))
    assert (stumble.outcomes("a"), stumble.outcomes("b")) == (["solved"] * 2, ["wrong_answer"] * 2)


def test_a_project_that_moves_with_its_store_keeps_its_run(stumble, monkeypatch, tmp_path):
    Path("here").mkdir()
    write_suite(folder="here/suite")
    Path("here/sweep.toml").write_text('suite = "suite"\nmodel = "reference"')
    for name in ("there", "elsewhere"):
        (project,) = tmp_path.iterdir()
        monkeypatch.chdir(project.rename(tmp_path / name))
        stumble("run", "sweep.toml")
        stumble("baselines", "--suite", "suite")
    assert len(run_ids(stumble)) == 2


def test_a_manifest_is_pinned_even_where_no_task_applied_to_it(stumble, server):
    command = ("baselines", "--suite", "suite", "--language", "own.toml", "--format", "json")
    for arguments, solved in [("none", 0), ("args", 2)]:
        Path("own.toml").write_text(f'name = "own"\nextends = "python"\ninput.args = "{arguments}"')
        assert sum(group["solved"] for group in stumble(*command).json["groups"]) == solved
