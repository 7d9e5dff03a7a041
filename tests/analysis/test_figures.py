import pytest

from stumble.core.verdict import Finding
from support.runs import broken, no_code, right, scores, trial, verdict, wrong


def group_of(cli, trials):
    cli.save("r", trials)
    (group,) = cli.json("report", "r")["groups"]
    return group


def test_each_figure_has_its_own_denominator(cli):
    group = group_of(
        cli,
        [
            trial("a", right()),
            trial("b", broken(), right()),
            trial("c", broken(), broken(), broken("E2")),
            trial("d", wrong(), wrong(), right()),
            trial("e", no_code(), wrong()),
            trial("f", verdict("refused", {})),
        ],
    )
    expected = {
        "trials": 6,
        "solved": 3,
        "solved_rate": 1 / 2,
        "check_at_1": 2 / 6,
        "verify_at_1": None,
        "fix_at_1": 1 / 2,
        "run_correct": 1 / 2,
        "refusal_rate": 1 / 6,
        "mean_attempts_to_green": 2,
        "output_tokens_per_success": 20,
        "cost_usd": 0.12,
        "cost_per_success": 0.04,
    }
    assert {name: group[name] for name in expected} == pytest.approx(expected)
    assert group["pass_at_k"] == pytest.approx({"1": 1 / 6})
    assert group["diagnostics"] == {"E1": 3, "E2": 1}
    assert group["outcomes"] == {"solved": 3, "check_failed": 1, "wrong_answer": 1, "refused": 1}
    assert group["estimates"]["fix_at_1"]["n"] == 2


def test_ungraded_trials_are_in_no_rate_and_stated_beside_it(cli):
    trials = [*scores("1 " * 20 + "x " * 39), trial("z", outcome=None), trial("n", outcome="not_applicable")]
    group = group_of(cli, trials)
    assert (group["solved_rate"], group["trials"], group["ungraded"], group["not_applicable"]) == (
        1,
        20,
        40,
        1,
    )
    assert "20 of 60 trials graded" in cli.text("report", "r")
    assert cli.json("report", "r")["complete"] is False


def test_a_group_with_nothing_graded_has_no_figures(cli):
    group = group_of(cli, scores("x x"))
    assert [group[name] for name in ("solved_rate", "ci95", "check_at_1", "cost_usd")] == [None] * 4
    assert group["pass_at_k"] == {"1": None}


def test_unknown_tokens_and_cost_are_never_zero(cli):
    group = group_of(cli, [trial("a", right(), tokens=None, cost=None), trial("b", wrong())])
    assert group["output_tokens_per_success"] is group["cost_usd"] is None


def test_a_failed_check_with_no_second_attempt_is_not_a_failed_repair(cli):
    assert group_of(cli, [trial("a", broken())])["fix_at_1"] is None


def test_pass_at_k_is_unbiased_and_weighs_tasks_alike(cli):
    group = group_of(cli, scores("11000 000 1111111"))
    assert group["pass_at_k"] == pytest.approx({"1": 1.4 / 3, "2": 1.7 / 3, "3": 1.9 / 3})


def test_more_samples_than_a_batch_add_up(cli):
    group = group_of(cli, scores("100" * 200))
    assert (group["solved"], group["trials"]) == (200, 600)


def test_the_gate_table_and_trivial_contracts_stand_beside_verify_at_1(cli):
    trivial = (Finding("TRIVIAL-CONTRACT", "examples", "ensures(true)"),)
    verdicts = [
        right("pass"),
        right("pass", findings=trivial),
        *[wrong("pass")] * 2,
        *[wrong("fail", details={"contract_violation": True})] * 3,
        *[right("fail")] * 4,
    ]
    estimates = group_of(cli, [trial(f"t{n}", each) for n, each in enumerate(verdicts)])["estimates"]
    names = [
        "verify_at_1",
        "verified_trivially",
        "verified_but_wrong",
        "caught_by_contract",
        "unverified_but_correct",
    ]
    assert [round(11 * estimates[name]["value"]) for name in names] == [4, 1, 2, 3, 4]
    assert "caught by its contract" in cli.text("report", "r")


def test_figures_come_by_tier_and_by_task(cli):
    cli.save("r", [trial("a", right(), tier=1), trial("b", wrong(), tier=2), trial("c", right(), tier=2)])
    report = cli.json("report", "r")
    assert [(row["tier"], row["solved_rate"]) for row in report["tiers"]] == [(1, 1), (2, 0.5)]
    assert [(row["task"], row["solved"]) for row in report["tasks"]] == [("a", 1), ("b", 0), ("c", 1)]


def test_saturation_needs_every_model_and_ignores_the_references(cli):
    cli.save("full", scores("1 " * 9 + "0"))
    cli.save("split", scores("1 " * 10) + scores("1 0 " * 5, solver="weak"))
    cli.save("references", scores("1 " * 10, solver="reference"))
    assert ["saturated" in cli.text("report", run) for run in ("full", "split", "references")] == [
        True,
        False,
        False,
    ]


def test_languages_are_compared_on_shared_tasks_and_solvers_alone(cli):
    cli.save(
        "r",
        [
            *scores("1 1 0 0", language="one"),
            *scores("1 0 x", language="two"),
            *scores("0 0 0 0", language="one", solver="monoglot"),
            *(trial("io", right(), suite="functions", tier=5, language=name) for name in ("one", "two")),
        ],
    )
    (shared,) = cli.json("report", "r")["languages"]
    assert (shared["tasks"], shared["tasks_left_out"], shared["solvers_left_out"]) == (2, 3, ["monoglot"])
    assert {name: rate["value"] for name, rate in shared["solved_rates"].items()} == {"one": 1, "two": 0.5}
    assert [(gap["delta"], gap["significant"]) for gap in shared["gaps"]] == [(-0.5, False)]


def test_a_language_with_its_own_docs_is_still_compared(cli):
    cli.save("r", scores("1 1", language="one") + scores("1 0", language="two", context="primer.md"))
    (shared,) = cli.json("report", "r")["languages"]
    assert shared["contexts"] == {"one": "none", "two": "primer.md"}


def test_groups_keep_the_sweeps_names_and_order(cli):
    trials = [each for solver in "ab" for name in "xy" for each in scores("1", solver=solver, language=name)]
    cli.save("r", trials, names={"b": "Bee", "a": "Ay"}, pins={"toolchain:y": "1", "toolchain:x": "1"})
    assert [g["name"] + g["language"] for g in cli.json("report", "r")["groups"]] == [
        "Beey",
        "Beex",
        "Ayy",
        "Ayx",
    ]


def test_runs_under_the_same_pins_pool_and_a_run_counts_once(cli):
    cli.save("a", scores("1 0"), pins={"toolchain:lang": "1.0"})
    cli.save("b", scores("1 1 1"), pins={"toolchain:lang": "1.0"})
    report = cli.json("report", "a", "b", "a")
    assert [(g["solved"], g["trials"], g["tasks"]) for g in report["groups"]] == [(4, 5, 3)]
    assert [(row["run_id"], row["solved_rate"]) for row in report["trend"]] == [("a", 0.5), ("b", 1)]
    assert report["warnings"] == []


@pytest.mark.parametrize("key", ["toolchain:lang", "context:lang/none", "task:s/t00", "solver:m", "limits"])
def test_runs_under_different_pins_are_kept_apart_and_say_why(cli, key):
    cli.save("a", scores("1 0"), pins={key: "old"})
    cli.save("b", scores("0 0"), pins={key: "new"})
    report = cli.json("report", "b", "a")
    assert [(g["variant"], g["solved"]) for g in report["groups"]] == [("a", 1), ("b", 0)]
    assert "changed" in report["warnings"][0]


def test_a_change_to_one_language_leaves_the_others_pooled(cli):
    for run in "ab":
        cli.save(run, scores("0", language="one") + scores("0", language="two"), pins={"toolchain:two": run})
    groups = cli.json("report", "a", "b")["groups"]
    assert {(g["language"], g["trials"]) for g in groups} == {("one", 2), ("two", 1)}


def test_project_tasks_have_a_capability_matrix_slices_and_failure_modes(cli):
    stages = {"compile": "pass", "functional": "pass", "invariants": "fail", "quality": "not_run"}
    about = {"slice": "fix", "category": "migrate", "descriptions": {"V1": "It uses version 1."}}
    failed = verdict(
        "wrong_answer", stages, details=about, findings=(Finding("V1", "docs", "app.py:3: .dict()"),)
    )
    judged = verdict("solved", {"quality": "pass"}, details={"slice": "reason", "quality": 0.75})
    cli.save("r", [trial("audit", (judged, "{}")), trial("move", (failed, '{"app.py": "x.dict()"}'))])
    report, prose = cli.json("report", "r"), cli.prose("report", "r")
    assert [(row["slice"], row["solved_rate"]) for row in report["slices"]] == [("fix", 0), ("reason", 1)]
    assert "audit - - - score 75% 1/1 move pass pass fail not graded 0/1" in prose
    assert report["groups"][0]["check_at_1"] == 1, "the audit has no compile stage to fail"
    assert "V1 1 1 docs move: app.py:3: .dict()" in prose
    assert report["fixes"][0]["reason"].startswith("It uses version 1.")


def test_a_run_of_repairs_is_never_pooled_with_the_run_that_it_came_from(cli):
    cli.save("a", scores("1 0"))
    cli.save("b", scores("0"), pins={"design:from a": "a"})
    report = cli.json("report", "a", "b")
    assert [group["trials"] for group in report["groups"]] == [2, 1]
    assert "only the failed first attempts of a" in report["warnings"][0]
