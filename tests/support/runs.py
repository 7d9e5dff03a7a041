"""Writes made-up runs into a real store, for tests of what is computed from them."""

import json

from stumble.core.run import Pin
from stumble.core.trial import Attempt, Cell, Message, Reply, Usage
from stumble.core.verdict import Diagnostic, FailedCase, Outcome, StageResult, Verdict
from stumble.store import open_store
from support.cli import Cli

CASE = FailedCase(2, "SECRET-GIVEN", "SECRET-EXPECTED", "SECRET-GOT")


def verdict(outcome, stages, **more):
    return Verdict(Outcome(outcome), {name: StageResult(result) for name, result in stages.items()}, **more)


def right(verify=None, **more):
    return verdict(
        "solved", {"check": "pass", **({"verify": verify} if verify else {}), "run": "pass"}, **more
    )


def wrong(verify=None, **more):
    stages = {"check": "pass", **({"verify": verify} if verify else {}), "run": "fail"}
    return verdict("wrong_answer", stages, case=CASE, **more)


def broken(code="E1", message="expected a semicolon", line=1):
    stages, diagnostics = {"check": "fail", "run": "not_run"}, (Diagnostic(code, message, line),)
    return verdict("check_failed", stages, diagnostics=diagnostics, output={"check": f"{code}: {message}"})


def no_code():
    return verdict("no_code", {"check": "not_run", "run": "not_run"})


def trial(task, *attempts, outcome="last", tier=None, tokens=10, cost=0.01, prompt=None, **place):
    """Each attempt is a verdict, or a verdict and its code."""
    usual = {
        "suite": "s",
        "language": "lang",
        "solver": "m",
        "mode": "full-spec",
        "context": "none",
        "sample": 1,
    }
    made, feedback = [], prompt or f"Solve {task}."
    for number, attempt in enumerate(attempts, 1):
        found, code = attempt if isinstance(attempt, tuple) else (attempt, f"answer {number}\n")
        reply = Reply(f"```\n{code}```", usage=Usage(output_tokens=tokens, cost_usd=cost))
        made.append(Attempt(number, (Message("user", feedback),), reply, code, found))
        feedback = f"Expected {found.case.expected}" if found.case else "\n".join(found.output.values())
    ended = made[-1].verdict.outcome if outcome == "last" else outcome and Outcome(outcome)
    return Cell(task=task, **usual | place), tier, made, ended


def scores(marks, **place):
    """A task for each word, and a sample for each of its letters: `1` solved, `0` wrong, `x` infra_error."""
    return [
        trial(f"t{index:02}", outcome="infra_error", sample=sample, **place)
        if mark == "x"
        else trial(f"t{index:02}", right() if mark == "1" else wrong(), sample=sample, **place)
        for index, word in enumerate(marks.split())
        for sample, mark in enumerate(word, 1)
    ]


def save(folder, run_id, trials, pins=None, names=None, grid=None):
    """`pins` maps each key to a text, which is its label too."""
    pinned = {key: Pin(f"hash of {text}", text[:30], text) for key, text in (pins or {}).items()}
    names = names or {cell.solver: cell.solver for cell, *_ in trials}
    with open_store(folder, create=True) as store, store.transaction():
        store.save_run(run_id, grid or {}, pinned, names)
        store.add_trials(run_id, [(cell, tier) for cell, tier, *_ in trials])
        for cell, _, attempts, outcome in trials:
            for attempt in attempts:
                store.record(run_id, cell, attempt)
            if outcome:
                store.end_trial(run_id, cell, outcome)
    return folder


class Commands:
    """The command line, in this process, on one store."""

    def __init__(self, store):
        self.store = store

    def save(self, run_id, trials, **more):
        save(self.store, run_id, trials, **more)

    def __call__(self, *args):
        """The exit code, stdout and stderr."""
        result = Cli()(*args, "--store", self.store, expect=None)
        return result.code, result.out, result.err

    def text(self, *args):
        code, out, err = self(*args)
        assert code == 0, err
        return out

    def prose(self, *args):
        return " ".join(self.text(*args).split())

    def json(self, *args):
        return json.loads(self.text(*args, "--format", "json"))
