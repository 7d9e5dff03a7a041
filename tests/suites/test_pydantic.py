import json
import runpy
import tomllib
from pathlib import Path

import jsonschema
import pytest
from pydantic import ValidationError

from stumble.tasks.loading import BUNDLED
from stumble.tasks.project import read_project
from support.model_server import ModelServer
from support.projects import write

SUITE = BUNDLED / "pydantic"
SCHEMAS = Path(__file__).parents[2] / "schemas"
SECRET = "hunter2"
RUN = ("run", "--run-id", "r", "--suite", "pydantic")


def key(task, name):
    return set(next(q.expect for q in read_project(SUITE / task).questions if q.name == name))


def reply_with(task, old="", new=""):
    files = read_project(SUITE / task).reference.items()
    return "\n".join(f"{path}\n```\n{text.replace(old, new)}```" for path, text in files)


def test_the_suite_validates(stumble):
    assert "Valid." in stumble("validate", "--suite", "pydantic").out


def test_the_audits_key_is_what_the_code_does():
    code = runpy.run_path(SUITE / "audit-secrets/start/app/accounts.py")
    fields = dict.fromkeys(("password", "token", "api_key", "signing_key"), SECRET * 2)
    leaks = set()
    for name, log in code.items():
        if name.startswith("log_"):
            kind = next(iter(log.__annotations__.values()))
            given = {"name": "n", "password": SECRET} if kind is dict else kind(name="n", url="u", **fields)
            leaks |= {name} if SECRET in log(given) else set()
    assert leaks == key("audit-secrets", "leaks")


def test_the_comprehension_key_is_what_the_code_does():
    code = runpy.run_path(SUITE / "predict-validation/start/app/readings.py")
    raises = set()
    for name, function in code.items():
        if name.islower() and not name.startswith("_"):
            try:
                function()
            except ValidationError:
                raises.add(name)
    assert raises == key("predict-validation", "raises")
    assert {type(code["code_as_text"]()).__name__} == key("predict-validation", "code_type")
    assert {code["taken_by_name"]()} == key("predict-validation", "taken_by")


@pytest.mark.parametrize(
    ("schema", "pattern"),
    [
        ("project-task", "suites/*/*/task.toml"),
        ("project-suite", "suites/*/suite.toml"),
        ("agent", "solvers/agents/*.toml"),
    ],
)
def test_bundled_files_fit_their_published_schema(schema, pattern):
    validator = jsonschema.Draft202012Validator(json.loads((SCHEMAS / f"{schema}.json").read_text()))
    paths = list(BUNDLED.parent.glob(pattern))
    assert paths
    for path in paths:
        validator.validate(tomllib.loads(path.read_text()))


def test_a_model_mends_version_1_code_from_the_real_error(stumble, monkeypatch):
    def script(request):
        return reply_with("build-orders", *(("pattern=", "regex=") if request.attempt == 1 else ()))

    with ModelServer(script) as server:
        stumble(*RUN, "--task", "build-orders", "--model", "openai-compatible/m", "--base-url", server.url)
    [trial] = stumble.trials()
    assert [attempt["outcome"] for attempt in trial["attempts"]] == ["check_failed", "solved"]
    assert trial["attempts"][0]["diagnostics"][0]["code"] == "removed-kwargs"
    assert "`regex` is removed" in server.requests[1].messages[-1][1]
    assert "Pydantic 2 in brief" in server.requests[0].text


def test_a_judgement_is_paid_for_once(stumble, tmp_path):
    points = read_project(SUITE / "audit-secrets").quality.points
    rulings = [{"name": p.name, "met": p.name != "json-serializer", "quote": "log_visit"} for p in points]
    write(
        tmp_path, {"r.jsonl": json.dumps({"task_id": "audit-secrets", "reply": reply_with("audit-secrets")})}
    )
    with ModelServer(
        lambda request: "Hmm." if request.number == 1 else json.dumps({"points": rulings})
    ) as server:
        run = (*RUN, "--replies", "r.jsonl", "--judge", "openai-compatible/j", "--base-url", server.url)
        stumble(*run, expect=3)
        stumble(*run)
        stumble("regrade", "r", "--apply", "--no-cache")
    [trial] = stumble.trials()
    assert (trial["outcome"], len(server.requests)) == ("wrong_answer", 2)
    assert trial["attempts"][0]["stages"] == {"functional": "pass", "quality": "fail"}
    assert [(item["code"], item["owner"]) for item in trial["findings"]] == [("PD-SECRET-LEAK", "sdk")]


def test_a_failure_is_ranked_and_becomes_a_task(stumble, tmp_path):
    reply = reply_with("debug-catalogue", "model_dump()", "dict()")
    write(tmp_path, {"r.jsonl": json.dumps({"task_id": "debug-catalogue", "reply": reply})})
    stumble(*RUN, "--replies", "r.jsonl")
    fix = stumble("fixes", "r", "--format", "json").json["fixes"][0]
    assert (fix["subject"], fix["owner"], fix["solves_lost"]) == ("PD-V1-API", "docs", 1)
    stumble("new", "task", "old-dump", "--from", "r")
    assert read_project(tmp_path / "tasks/old-dump").planted[-1].caught_by == ("no-v1-api",)
    stumble("validate", "--suite", "tasks")
