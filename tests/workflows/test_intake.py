import json

import pytest

from stumble.core.errors import BadInput
from stumble.core.trial import Attempt, Cell, Reply, Trial
from stumble.core.verdict import Outcome, StageResult, Verdict
from stumble.tasks.loading import BUNDLED, load_suite
from stumble.tasks.project import read_project
from stumble.workflows.intake import draft_from_folder, draft_from_trial
from stumble.workflows.validate_project import project_checks
from support.projects import grade, project, sandbox, write

__all__ = ["sandbox"]

V1 = "from pydantic import Field\n\nField(regex='a')\n"


def trial(code, verdict):
    attempt = Attempt(1, (), Reply(""), code, verdict)
    return Trial("r1", Cell("s", "t", "python", "m", "full-spec", "none", 1), 1, verdict.outcome, (attempt,))


def checks(folder, sandbox):
    task = read_project(folder)
    return {name: ok for name, ok, _ in project_checks(task, lambda code: grade(task, code, sandbox))}


def test_a_users_failure_is_a_draft_that_lacks_only_its_reference(tmp_path, sandbox):
    report = write(tmp_path / "report", {"app/m.py": V1, "error.txt": "`regex` is removed", ".env": "KEY=1"})
    draft_from_folder(report, "regex", tmp_path, suite="pydantic")
    task = read_project(tmp_path / "regex")
    assert task.start == {"app/m.py": V1}
    assert "`regex` is removed" in task.description
    assert checks(tmp_path / "regex", sandbox) == {
        "reference": False,
        "start": True,
        "planted as-reported": True,
    }
    write(tmp_path / "regex", {"reference/app/m.py": V1.replace("regex", "pattern")})
    assert all(checks(tmp_path / "regex", sandbox).values())


def test_a_draft_may_be_graded_by_the_command_that_failed(tmp_path, sandbox):
    report = write(tmp_path / "report", {"my [1].sh": "fi", "build.log": "syntax error"})
    draft_from_folder(report, "d", tmp_path, command="sh -n 'my [1].sh'")
    assert all(checks(write(tmp_path / "d", {"reference/my [1].sh": "true"}), sandbox).values())


def test_a_failed_project_trial_is_planted_in_a_copy_of_its_task(tmp_path, sandbox):
    task = project(tmp_path / "t")
    code = json.dumps({"src/double.sh": None, "src/other.sh": "true"})
    draft_from_trial(task, trial(code, grade(task, code, sandbox)), "d", tmp_path)
    draft = read_project(tmp_path / "d")
    assert json.loads(draft.planted_code(draft.planted[0])) == json.loads(code)
    assert checks(tmp_path / "d", sandbox) == {"reference": True, "start": True, "planted from-trial-1": True}


@pytest.mark.parametrize("name", ["extend-webhooks", "test-bookings", "audit-secrets"])
def test_a_draft_keeps_every_grader_of_its_task(tmp_path, name):
    task = read_project(BUNDLED / "pydantic" / name)
    stage, check = task.checks()[0]
    verdict = Verdict(Outcome.WRONG_ANSWER, details={"checks": {stage: {check: False}}})
    draft_from_trial(task, trial("{}", verdict), "d", tmp_path)
    draft = read_project(tmp_path / "d")
    assert draft.planted[:-1] == task.planted
    assert draft.model_copy(update={"id": task.id}).pin() == task.pin()


@pytest.mark.parametrize("suite", ["cli", "functions"])
def test_a_failed_code_trial_is_planted_with_its_exact_code(tmp_path, suite):
    task = load_suite(suite).tasks[0]
    verdict = Verdict(Outcome.WRONG_ANSWER, {"check": StageResult.PASS, "run": StageResult.FAIL})
    draft_from_trial(task, trial('print("""\r\n\\")', verdict), "d", tmp_path)
    [draft] = load_suite(str(tmp_path)).tasks
    assert (draft.cases, draft.references, draft.generator) == (task.cases, task.references, task.generator)
    assert (draft.planted[-1].code, draft.planted[-1].caught_by) == ('print("""\r\n\\")', ("run",))


def test_what_cannot_be_drafted_is_said(tmp_path):
    report = write(tmp_path / "report", {"a.py": ""})
    with pytest.raises(BadInput, match="holds no error"):
        draft_from_folder(report, "d", tmp_path)
    write(report, {"error.txt": "e"})
    with pytest.raises(BadInput, match="already exists"):
        draft_from_folder(report, "report", tmp_path)
    with pytest.raises(BadInput, match="cannot name a task"):
        draft_from_folder(report, "../d", tmp_path)
    (report / "key").symlink_to(write(tmp_path, {"private": ""}) / "private")
    with pytest.raises(BadInput, match="a link to something outside"):
        draft_from_folder(report, "d", tmp_path)
    with pytest.raises(BadInput, match="no attempt has code that a grader failed"):
        draft_from_trial(project(tmp_path / "t"), trial("{}", Verdict(Outcome.SOLVED)), "d", tmp_path)
