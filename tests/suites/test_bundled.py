from collections import Counter

import pytest

from stumble.tasks.loading import load_suite

PARTS = [("cli", 1), ("cli", 2), ("cli", 3), *(("functions", n) for n in range(1, 6))]
PARTS += [("hard", 2), ("hard", 3)]
REGISTRY_SERVES_NONE = {"zero", "ailang"}


@pytest.mark.parametrize(("suite", "tier"), PARTS)
def test_the_bundled_suites_validate(stumble, suite, tier):
    checks = stumble("validate", "--suite", suite, "--tier", tier, "--format", "json").json["checks"]
    assert {check["subject"] for check in checks if check["status"] != "ok"} <= REGISTRY_SERVES_NONE


def test_the_parts_above_cover_every_task():
    suites = [load_suite(name) for name in ("cli", "functions", "hard")]
    assert {(suite.name, task.tier) for suite in suites for task in suite.tasks} == set(PARTS)


def test_functions_has_twelve_tasks_in_each_tier_with_their_references():
    tasks = load_suite("functions").tasks
    assert Counter(task.tier for task in tasks) == dict.fromkeys(range(1, 6), 12)
    assert all({"py", "ts", "vera"} <= task.references.keys() and "vera" in task.signatures for task in tasks)
    assert all("av" in task.references for task in tasks if task.tier < 5)


def test_hard_has_two_references_and_a_generator_for_each_task_and_ten_in_vera():
    tasks = load_suite("hard").tasks
    assert all({"py", "ts"} <= task.references.keys() and task.generator for task in tasks)
    assert sum("vera" in task.references for task in tasks) >= 10
