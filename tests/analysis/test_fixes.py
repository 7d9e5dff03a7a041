import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.analysis.shapes import shape
from stumble.analysis.source import Source
from stumble.core.verdict import Diagnostic
from stumble.store import open_store
from stumble.workflows.fixes import find_fixes
from support.runs import broken, no_code, right, scores, trial, wrong

MANIFEST = {
    "name": "lang",
    "extension": ".l",
    "version": ["echo", "1"],
    "run": ["cat", "{file}"],
    "diagnostics": {"unknown_names": ["no function '(\\w+)'"]},
}


def fixes_of(cli, trials, docs=None, manifest=MANIFEST, **more):
    pins = {"language:lang": json.dumps(manifest), "context:lang/none": docs or ""}
    cli.save("r", trials, pins=pins, **more)
    return {(fix["kind"], fix["subject"]): fix for fix in cli.json("fixes", "r")["fixes"]}


def test_fixes_rank_by_solves_lost_then_attempts_then_tokens(cli):
    trials = [
        trial("a", broken("LOST")),
        trial("b", broken("TWICE"), broken("TWICE"), right()),
        trial("c", broken("CHEAP"), right()),
        trial("d", broken("DEAR"), right(), tokens=500),
        trial("e", broken("UNGRADED"), outcome="infra_error"),
    ]
    assert [subject for _, subject in fixes_of(cli, trials)] == ["LOST", "TWICE", "DEAR", "CHEAP"]


def test_a_message_that_models_cannot_act_on_belongs_to_error_messages(cli):
    trials = [
        trial("a", broken(), broken(), broken()),
        trial("b", broken(), no_code()),
        trial("c", broken(), wrong()),
    ]
    fix = fixes_of(cli, trials)["diagnostic", "E1"]
    assert (fix["solves_lost"], fix["attempts_wasted"], fix["tokens_wasted"], fix["trials"]) == (1, 5, 50, 3)
    assert (fix["fix_rate"], fix["retries"], fix["owner"]) == (pytest.approx(1 / 3), 3, "error messages")
    assert cli.json("fixes", "r")["unnamed"] == {"no_code": 1, "wrong_answer": 1}


@pytest.mark.parametrize(
    ("docs", "owner"), [(None, "llms.txt"), ("See E10.", "docs"), ("See E1.", "examples")]
)
def test_the_owner_of_a_mistake_that_models_mend_depends_on_the_docs(cli, docs, owner):
    found = fixes_of(cli, [trial("a", broken(), right())], docs)
    assert found["diagnostic", "E1"]["owner"] == owner
    assert (("undocumented_code", "E1") in found) == (owner == "docs")


def test_evidence_is_the_shortest_example_and_a_repair_that_worked(cli):
    trials = [
        trial("a", (broken(), "a long mistake"), (right(), "a long answer")),
        trial("b", (broken(), "oops")),
    ]
    example, repair = fixes_of(cli, trials)["diagnostic", "E1"]["evidence"]
    assert (example["task"], example["code"], example["repair"]) == ("b", "oops", None)
    assert repair["repair"].endswith("-a long mistake\n+a long answer")
    assert "> oops" in cli.text("fixes", "r")


def test_what_the_verifier_says_costs_no_solve(cli):
    said = (Diagnostic("V1", "cannot prove it", stage="verify"),)
    fix = fixes_of(cli, [trial("a", wrong("fail", diagnostics=said))])["diagnostic", "V1"]
    assert (fix["solves_lost"], fix["trials"]) == (0, 1)


def test_messages_without_a_code_are_grouped_by_shape(cli):
    messages = [(None, "can't find 'x' at 3:4"), ("ERROR", "can't find 'other' at 10:2"), (None, "bad type")]
    found = fixes_of(cli, [trial(f"t{n}", broken(*each)) for n, each in enumerate(messages)])
    assert {subject: fix["trials"] for (_, subject), fix in found.items()} == {
        "can't find _ at _": 2,
        "bad type": 1,
    }


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(), st.from_regex(r"[a-z_]{1,9}", fullmatch=True), st.integers(0, 9999))
def test_a_shape_is_one_short_line_without_names_or_numbers(text, name, number):
    assert 0 < len(shape(text)) <= 100
    assert "\n" not in shape(text)
    assert shape(f"/tmp/{name}/a.c: ‘{name}’ takes {number} arguments") == "_: _ takes _ arguments"


def test_an_invented_name_gets_the_nearest_real_one_in_the_docs(cli):
    docs = "The length of an array is `array_length(xs)`.\n\n```\nstring_split(s)\n```"
    fix = fixes_of(cli, [trial("a", broken(message="no function 'length'"))], docs)["invented_name", "length"]
    assert (fix["nearest"], fix["in_docs"], fix["nearest_in_docs"]) == ("array_length", False, True)
    assert fix["owner"] == "examples"


def test_the_toolchains_own_suggestion_is_the_nearest_name(cli):
    trials = [trial("a", broken(message="no function 'prnt'; did you mean 'print'?"))]
    fix = fixes_of(cli, trials, "Use `printf`.")["invented_name", "prnt"]
    assert (fix["nearest"], fix["nearest_in_docs"], fix["owner"]) == ("print", False, "docs")


def test_a_name_that_every_model_expects_belongs_to_the_protocol(cli):
    trials = [
        trial(task, broken(message="no function 'abs'"), solver=name) for task in "abc" for name in "mn"
    ]
    fix = fixes_of(cli, trials, "Use `negate`.")["invented_name", "abs"]
    assert (fix["nearest"], fix["owner"]) == (None, "protocol")


def test_syntax_is_invented_only_if_no_accepted_program_has_it(cli):
    trials = [
        trial("a", (broken(message='Unexpected "x" here', line=2), "{\nwhile x { n += 1 }")),
        trial("b", (broken(message="unexpected return"), "f( return 1")),
        trial("c", (right(), "return 1 // while at it")),
    ]
    assert [subject for kind, subject in fixes_of(cli, trials) if kind == "invented_syntax"] == ["while"]


def test_a_task_that_able_solvers_all_fail_is_suspect(cli):
    trials = [
        each for name in "xy" for solver in "mn" for each in scores("1 1 0", language=name, solver=solver)
    ]
    found = fixes_of(cli, trials + scores("1 1 1", solver="reference"))
    assert [(key, fix["solves_lost"]) for key, fix in found.items()] == [(("suspect_task", "s/t02"), 4)]


@pytest.mark.parametrize("other", ["0 0 0", "1 1 1"])
def test_no_task_is_suspect_if_all_fail_or_one_language_solves_it(cli, other):
    first = "0 0 0" if other == "0 0 0" else "1 1 0"
    assert fixes_of(cli, scores(first, language="x") + scores(other, language="y")) == {}


def test_explain_is_asked_of_the_manifest_on_this_machine_never_the_pinned_one(cli, tmp_path):
    manifest = tmp_path / "lang" / "lang.toml"
    manifest.parent.mkdir()
    manifest.write_text(
        'name = "lang"\nextension = ".l"\nversion = ["echo", "1"]\nrun = ["cat", "{file}"]\n'
        'explain = ["sh", "-c", "test $0 = KNOWN && echo It means this.", "{code}"]'
    )
    found = fixes_of(
        cli,
        [trial("a", broken("KNOWN")), trial("b", broken("OBSCURE"))],
        manifest=MANIFEST | {"explain": ["echo", "The pinned command knows everything."]},
        grid={"sources": {"language:lang": str(manifest)}},
    )
    assert [subject for kind, subject in found if kind == "unexplained_code"] == ["OBSCURE"]
    manifest.unlink()
    assert "The explain command of lang was not asked" in cli.prose("fixes", "r")


def test_fixes_can_be_kept_to_a_working_set_of_tasks(cli):
    cli.save("r", [trial("seen", broken("E1")), trial("held", broken("E2"))])
    with open_store(cli.store) as store:
        assert [fix.subject for fix in find_fixes(Source(store, tasks={"s/seen"}), "r").fixes] == ["E1"]
