"""The whole suite on aztec-nr. The first run compiles some forty contracts; later ones find them cached."""

import os
from pathlib import Path

import pytest

from stumble.core.limits import Limits
from stumble.grading.project import resolve_project_toolchain
from stumble.grading.project.compiling import build
from stumble.grading.project.workspace import Bench
from stumble.tasks.project import read_project
from support.aztec import SUITE, call, messages
from support.projects import sandbox, write  # noqa: F401

pytestmark = pytest.mark.skipif(
    not os.environ.get("STUMBLE_NOIR_DEPS"),
    reason="no registry serves aztec-nr; set STUMBLE_NOIR_DEPS to a folder that holds it",
)
T04 = "T04-private-public-counter"


@pytest.fixture
def compiled(sandbox, tmp_path):  # noqa: F811
    """Builds a contract, through the graders' cache, into a folder."""
    task = read_project(SUITE / T04)
    bench = Bench(resolve_project_toolchain(task, sandbox), sandbox, Limits(), cache=True)

    def compile_files(files):
        built = build(task.compile, files, bench)
        assert not built.failure, built.failure.output
        return write(tmp_path, built.outputs)

    return compile_files


def exposed(results):
    assert all(message.startswith("exposed at") for message in filter(None, results.values())), results
    return {tuple(name.split()) for name, message in results.items() if message}


@pytest.mark.parametrize("task", sorted(path.name for path in SUITE.glob("T*")))
def test_the_task_validates(stumble, task):
    assert "Valid." in stumble("validate", "--suite", "aztec", "--task", task).out


def test_the_audits_key_is_what_an_observer_sees(compiled):
    task = read_project(SUITE / "T08-find-privacy-leak")
    parameters = {
        "deposit": "amount",
        "place_bid": "amount",
        "seal_ceiling": "ceiling",
        "seal_floor": "floor",
        "ask": "topic",
        "rate": "stars",
        **dict.fromkeys(("book_viewing", "watch", "withdraw")),
    }
    assert task.start["src/main.nr"].count('#[external("private")]') == len(parameters)
    scenarios = {}
    for function, parameter in parameters.items():
        step = call("$caller", function, 7, *(f"${name}" for name in filter(None, [parameter])))
        pairs = {"caller": ["alice", "bob"], parameter: [3, 20000 if parameter == "amount" else 5]}
        for value in filter(None, pairs):
            secrets = {name: pair if name == value else pair[:1] * 2 for name, pair in pairs.items() if name}
            scenarios[f"{function} {value}"] = {"secrets": secrets, "steps": [step]}
    setup = [{"from": "house", "deploy": "constructor", "args": ["house"]}]
    results = messages(compiled(task.start), ["house", "alice", "bob"], setup, scenarios)
    assert exposed(results) == {(leak["function"], leak["value"]) for leak in task.questions[0].expect}


def test_the_comprehension_key_is_what_each_participant_sees(compiled):
    task = read_project(SUITE / "T10-explain-information-flow")
    arguments = ("item", "quantity", "coupon", "postcode", "greeting", "tip")
    pairs = {"buyer": ["alice", "bob"], **{name: [1, 2] for name in arguments}}
    scenarios = {
        f"{question.name} {fact}": {
            "secrets": {name: pair if name == fact else pair[:1] * 2 for name, pair in pairs.items()},
            "observers": [] if question.name == "public" else [question.name],
            "steps": [call("$buyer", "order", *(f"${name}" for name in arguments))],
        }
        for question in task.questions
        for fact in pairs
    }
    setup = [{"from": "seller", "deploy": "constructor", "args": ["seller", "courier"]}]
    setup += [call("seller", "list", item, 30) for item in (1, 2)]
    results = messages(compiled(task.start), ["seller", "courier", "alice", "bob"], setup, scenarios)
    assert exposed(results) == {
        (question.name, fact) for question in task.questions for fact in question.expect
    }


def test_the_txe_tests_fit_the_librarys_types(compiled):
    task = read_project(SUITE / T04)
    tests = task.held_out["txe/src/lib.nr"].replace("use step_counter::", "use crate::")
    compiled({**task.start, "src/main.nr": "mod txe;\n" + task.reference["src/main.nr"], "src/txe.nr": tests})


def test_the_host_runs_designs_that_no_reference_uses(compiled):
    add = call("alice", "add", "alice", 5)
    steps = {
        "private-mutable": [add, add, call("alice", "total_of", "alice", returns=10)],
        "needs-the-owners-keys": [call("bob", "add", "alice", 5, reverts=True)],
        "nested-calls-and-pending-notes": [
            call("alice", "add_twice", 4, returns=8),
            add,
            call("alice", "total_of", "alice", returns=13),
        ],
        "offchain-custom-notes": [
            call("alice", "give_ticket", "bob"),
            *(call("bob", "take_ticket", returns=found) for found in (1, 0)),
        ],
        "public-checks": [call("bob", "before", 2000), call("bob", "before", 2000, at=2000, reverts=True)],
        "delayed-values": [
            call("bob", "set_fee", 9),
            call("bob", "fee", returns=0),
            call("bob", "fee", at=5000, returns=9),
        ],
        "nested-public-calls": [call("bob", "count", returns=7), call("bob", "_raise", 1, reverts=True)],
        "unconstrained": [{**add, "constrained_to": ["alice"]}],
        "partial-notes": [call("bob", "begin_note")],
    }
    scenarios = {name: {"steps": calls} for name, calls in steps.items()}
    scenarios["linked"] = {
        "secrets": {"second": ["alice", "bob"]},
        "steps": [call("alice", "sign"), call("$second", "sign")],
    }
    source = Path(__file__).with_name("aztec_designs.nr").read_text()
    folder = compiled({**read_project(SUITE / T04).start, "src/main.nr": source})
    results = messages(folder, ["alice", "bob"], [{"from": "alice", "deploy": "constructor"}], scenarios)
    assert "is the same as step 1 (sign): private log 1" in results.pop("linked")
    assert results.pop("unconstrained").endswith("alice got no note by constrained delivery")
    assert results.pop("partial-notes").startswith("the host does not model partial notes")
    assert not any(results.values()), results
