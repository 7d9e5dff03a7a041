import pytest

from support.runs import broken, right, scores, trial

GOOD, BAD = "1 " * 12, "0 " * 8 + "1 " * 4


def gate(cli, before, after, *flags):
    cli.save("a", before)
    cli.save("b", after)
    return cli("compare", "a", "b", "--fail-on-regression", *flags)[0]


def test_a_comparison_pairs_by_task_and_names_what_flipped(cli):
    cli.save("a", scores("1 0 0 1 1"), pins={"toolchain:lang": "1.0"})
    cli.save("b", scores("0 1 1 1"), pins={"toolchain:lang": "1.1"})
    found = cli.json("compare", "a", "b")
    (group,) = found["groups"]
    assert (found["metric"], found["axis"]) == ("solved_rate", "run")
    assert [group[key] for key in ("before", "after", "delta", "significant")] == [0.5, 0.75, 0.25, False]
    assert [group[key] for key in ("wins", "draws", "losses")] == [2, 1, 1]
    assert [flip["task"] for flip in group["flipped"] if not flip["better"]] == ["s/t00"]
    assert found["changes"][0] == "toolchain lang changed (1.0 -> 1.1)"


@pytest.mark.parametrize(
    ("before", "after", "exit_code"),
    [
        (GOOD, BAD, 1),
        (BAD, GOOD, 0),
        (GOOD, GOOD, 0),
        (GOOD, "0 0 " + "1 " * 10, 0),
        (GOOD, "x " + "1 " * 11, 3),
        (GOOD, "x " * 12, 3),
        ("x " + "1 " * 11, GOOD, 3),
        (GOOD, "1 " * 11, 3),
        (GOOD, "0 " * 11 + "x", 1),
    ],
)
def test_the_gate_fails_on_a_significant_drop_and_never_passes_an_incomplete_run(
    cli, before, after, exit_code
):
    assert gate(cli, scores(before), scores(after)) == exit_code
    assert cli("compare", "a", "b")[0] == 0


def test_the_gate_does_not_pass_a_run_that_lacks_a_solver(cli):
    assert gate(cli, scores(GOOD) + scores(GOOD, solver="n"), scores(GOOD)) == 3


@pytest.mark.parametrize(("others", "exit_code"), [("", 1), ("nop", 0)])
def test_the_gate_allows_for_the_number_of_groups(cli, others, exit_code):
    rest = [each for solver in others for each in scores(GOOD, solver=solver)]
    assert gate(cli, scores(GOOD) + rest, scores("0 " * 6 + "1 " * 6) + rest) == exit_code


def test_many_samples_of_one_task_are_not_many_witnesses(cli):
    assert gate(cli, scores("1" * 40 + " 1" * 9), scores("0" * 40 + " 1" * 9)) == 0
    assert cli.json("compare", "a", "b")["groups"][0]["delta"] == pytest.approx(-0.1)


@pytest.mark.parametrize(
    ("metric", "before", "after"),
    [
        ("fix@1", 1, 0),
        ("mean_attempts_to_green", 2, 3),
        ("output_tokens_per_success", 20, 30),
        ("cost_usd", 0.02, 0.03),
    ],
)
def test_any_metric_is_compared_in_its_own_direction(cli, metric, before, after):
    old, new = ([trial(f"t{n}", *[broken()] * fails, right()) for n in range(8)] for fails in (1, 2))
    assert gate(cli, old, new, "--metric", metric) == 1
    (group,) = cli.json("compare", "a", "b", "--metric", metric)["groups"]
    assert (group["before"], group["after"], group["losses"]) == pytest.approx((before, after, 8))


def test_pass_at_k_leaves_out_a_task_that_either_side_sampled_too_little(cli):
    cli.save("a", scores("10 00 11"))
    cli.save("b", scores("10 10 0"))
    (group,) = cli.json("compare", "a", "b", "--metric", "pass@2")["groups"]
    assert (group["before"], group["after"], group["tasks"]) == (0.5, 1, 2)


def test_a_metric_that_a_side_lacks_is_not_tested_and_says_so(cli):
    assert gate(cli, scores(GOOD), scores(BAD), "--metric", "verify_at_1") == 0
    assert "nothing was tested" in cli.prose("compare", "a", "b", "--metric", "verify_at_1")


@pytest.mark.parametrize("axis", ["solver", "language", "mode", "context"])
def test_two_values_of_an_axis_are_compared_inside_a_run_or_between_runs(cli, axis):
    old, new = scores(BAD, **{axis: "old"}), scores(GOOD, **{axis: "new"})
    for run, trials in (("both", old + new), ("a", old), ("b", new)):
        cli.save(run, trials)
    inside = ("compare", "both", "--axis", axis, "--before", "old", "--after", "new")
    (within,), between = cli.json(*inside)["groups"], cli.json("compare", "a", "b")
    assert within["delta"] == between["groups"][0]["delta"] == pytest.approx(2 / 3)
    assert between["changes"] == [f"{axis} changed (old -> new)"]
    assert "Significantly better" in cli.text(*inside, "--format", "md")


def test_an_axis_is_compared_solver_by_solver(cli):
    cli.save(
        "r",
        [
            t
            for s, marks in (("m", GOOD), ("n", BAD))
            for t in scores(marks, solver=s) + scores(BAD, solver=s, context="docs/a.md")
        ],
    )
    groups = cli.json("compare", "r", "--axis", "context", "--before", "none", "--after", "a.md")["groups"]
    assert [(group["solver"], group["regression"]) for group in groups] == [("m", True), ("n", False)]


def test_fixes_that_went_away_or_appeared_count_only_paired_tasks(cli):
    cli.save("a", [trial("p", broken("GONE")), trial("q", broken("STAYS")), trial("z", broken("UNPAIRED"))])
    cli.save("b", [trial("p", broken("NEW")), trial("q", broken("STAYS"))])
    found = cli.json("compare", "a", "b")
    assert [[fix["subject"] for fix in found[key]] for key in ("fixes_gone", "fixes_appeared")] == [
        ["GONE"],
        ["NEW"],
    ]


@pytest.mark.parametrize(
    ("agents", "web", "warned"), [(["a"], "on", True), (["a"], "off", False), ([], "on", False)]
)
def test_comparing_contexts_warns_if_agents_could_use_the_web(cli, agents, web, warned):
    cli.save("r", scores(BAD) + scores(GOOD, context="default"), grid={"agents": agents, "web": web})
    said = cli.prose("compare", "r", "--axis", "context", "--before", "none", "--after", "default")
    assert ("--web off" in said) == warned


@pytest.mark.parametrize(
    ("args", "cure"),
    [
        ("first frist", "did you mean 'first'"),
        ("first", "name a second run"),
        ("first first --metric solved_rat", "did you mean 'solved_rate'"),
        ("first first --format html", "text, md, json"),
        ("first --axis language --before lang", "go together"),
        ("first --axis langauge --before a --after b", "did you mean 'language'"),
        ("first --axis language --before lang --after lung", "did you mean 'lang'"),
        ("first other", "no task in common"),
    ],
)
def test_bad_input_gets_its_cure(cli, args, cure):
    cli.save("first", scores("1"))
    cli.save("other", scores("1", suite="elsewhere"))
    code, out, err = cli("compare", *args.split())
    assert (code, out) == (2, "")
    assert cure in err
