import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.core.text import fenced
from stumble.solvers.project_prompt import agent_statement, files_from_reply, project_statement
from stumble.tasks.loading import BUNDLED
from stumble.tasks.project import read_project
from support.projects import RIGHT, WRONG, project

BLOCK = f"```sh\n{RIGHT}```"


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    return project(tmp_path_factory.mktemp("task"))


def test_a_statement_holds_the_repository_and_nothing_held_out(task):
    assert f"src/double.sh\n```\n{WRONG}```" in project_statement(task)
    for statement in (project_statement(task), agent_statement(task)):
        assert task.description in statement
        assert RIGHT not in statement
        assert "doubles_two" not in statement


@pytest.mark.parametrize(
    "reply",
    [
        f"src/double.sh\n{BLOCK}",
        f"/src/double.sh\n{BLOCK}",
        f"### 1. **File: `./src/double.sh`**:\n\n{BLOCK}\nRun it:\n```sh\nsh src/double.sh\n```",
        f"Here is the new `double.sh`:\n{BLOCK}",
        f"```sh title=src/double.sh\n{RIGHT}```",
        f"src/double.sh\n```\ndraft\n```\nThat was wrong.\n\nsrc/double.sh\n{BLOCK}",
        f"<think>\nsrc/other.sh\n```\ndraft\n```\n</think>\nsrc/double.sh\n{BLOCK}",
        f"../src/out.sh\n```text\nx\n```\nsrc/double.sh\n{BLOCK}",
        f"The path is plain from the brief.\n{BLOCK}",
        json.dumps({"src/double.sh": RIGHT}),
    ],
)
def test_a_file_is_found_however_it_is_labelled(task, reply):
    assert files_from_reply(reply, task) == task.reference_code


def test_a_reply_may_add_and_delete_files(task):
    reply = "DELETE src/double.sh\n\n```sh\n# src/new.sh\nDELETE README.md\n```"
    expected = {"src/double.sh": None, "src/new.sh": "# src/new.sh\nDELETE README.md\n"}
    assert json.loads(files_from_reply(reply, task)) == expected


def test_a_reply_without_whole_files_is_no_submission(task):
    assert files_from_reply("I would change src/double.sh.", task) is None
    assert files_from_reply(f"src/a.sh\n{BLOCK}\nsrc/double.sh\n```\ndou", task, truncated=True) is None


@pytest.mark.parametrize("reply", ['So:\n```json\n{"leaks": []}\n```', '{"leaks": []}\n'])
def test_an_answer_needs_no_label(reply):
    task = read_project(BUNDLED / "pydantic" / "audit-secrets")
    assert json.loads(files_from_reply(reply, task)) == {"answer.json": '{"leaks": []}\n'}


def test_a_markdown_file_keeps_the_blocks_inside_it():
    task = read_project(BUNDLED / "pydantic" / "audit-secrets")
    report = "First:\n```python\nx = 1\n```\nSecond leak.\n"
    reply = f'REPORT.md\n```markdown\n{report}```\n\nanswer.json\n```json\n{{"leaks": []}}\n```'
    assert json.loads(files_from_reply(reply, task)) == {
        "REPORT.md": report,
        "answer.json": '{"leaks": []}\n',
    }


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(
    st.lists(st.sampled_from(["```", "````py", "a = 1", "  b", "", "~~~", "src/x.sh", "DELETE README.md"]))
)
def test_a_file_shown_as_the_statement_shows_it_comes_back_whole(task, lines):
    text = "\n".join(["first", *lines, ""])
    assert json.loads(files_from_reply(f"src/new.sh\n{fenced(text)}", task)) == {"src/new.sh": text}
