import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.core.errors import BadInput
from stumble.tasks.project import ProjectTask, project_sources, read_project
from stumble.tasks.project_files import applied, as_bytes, as_text, changes_in, submission
from support.projects import COMPILE, HEAD, RIGHT, TESTS, project, write

SEEDED = settings(derandomize=True, deadline=None, max_examples=50, database=None)
PLANTED = '[[planted]]\nname = "p"\nwhy = "w"\n'


def test_a_task_survives_json_with_its_binary_files(tmp_path):
    task = project(tmp_path, files={"start/logo.png": b"\x89PNG\0\xff", "start/dos.txt": "a\r\nb"})
    copy = ProjectTask.model_validate_json(task.model_dump_json())
    assert copy == task
    assert (as_bytes(copy.start["logo.png"]), copy.start["dos.txt"]) == (b"\x89PNG\0\xff", "a\r\nb")


def test_the_reference_is_what_differs_from_the_start(tmp_path):
    task = project(tmp_path, 'reference_deletes = ["README.md"]\n' + TESTS)
    assert json.loads(task.reference_code) == {"README.md": None, "src/double.sh": RIGHT}


@pytest.mark.parametrize(
    ("file", "pinned"),
    [
        ("brief.md", True),
        ("start/README.md", True),
        ("held_out/test.sh", True),
        ("_tools/build.sh", True),
        ("reference/src/double.sh", False),
        ("guide.md", False),
    ],
)
def test_the_pin_follows_what_shapes_a_prompt_or_a_verdict(tmp_path, file, pinned):
    before = project(tmp_path, 'docs = "guide.md"\n' + TESTS, {"guide.md": "Guide"})
    after = read_project(write(tmp_path, {file: "changed"}))
    assert after != before
    assert (after.pin() != before.pin()) is pinned


def test_a_users_catalogue_extends_a_bundled_suite(tmp_path):
    write(
        tmp_path,
        {
            "suite.toml": 'extends = ["pydantic", "_ours.toml"]',
            "_ours.toml": """extends = ["suite.toml"]
                failure_modes.OURS = { description = "d", owner = "platform team" }
                failure_modes.PD-ALIAS = { description = "d", owner = "sdk" }""",
        },
    )
    tests = '[[functional]]\nrunner = "unittest"\ntimeout = 3\nexpect = ["t"]\nfailure_mode = "OURS"'
    task = project(tmp_path / "t", tests, head='category = "build"\nslice = "build"\n')
    owners = [task.failure_modes[code].owner for code in ("OURS", "PD-ALIAS", "PD-V1-API")]
    assert owners == ["platform team", "sdk", "docs"]
    assert (task.toolchain_name, task.functional[0].sealed, task.functional[0].timeout) == (
        "pydantic",
        True,
        3,
    )
    assert {tmp_path / "t", tmp_path / "_ours.toml"} < set(project_sources(tmp_path / "t"))


@pytest.mark.parametrize(
    ("graders", "message"),
    [
        ("", "has no grader"),
        (
            TESTS.replace("expect", "expects"),
            r"task.toml:9: functional\[1\].expects: .*did you mean 'expect'",
        ),
        (TESTS + 'failure_mode = "TEST-FAILED"', "task.toml:11: .*did you mean 'TESTS-FAILED'"),
        (TESTS + 'runner = "pytest"', "task.toml:11: .*unknown runner 'pytest'"),
        (TESTS + 'results = "[?"', "not a JMESPath query"),
        (TESTS + 'requires = "cli"', "unknown need 'cli'"),
        (TESTS + TESTS, "two checks named 'doubles_two'"),
        ('[[functional]]\nexpect = ["t"]', "has no command"),
        ('[[invariants.source]]\nname = "n"\nforbid = "("', "not a regular expression"),
        ('[[invariants.source]]\nname = "n"', "checks nothing"),
        ('[[invariants.source]]\nname = "n"\nclassified = true', "no classifier has the failure mode"),
        (COMPILE + '[[invariants.artifact]]\nname = "n"\nfile = "a"\nquery = "a"', "add `outputs`"),
        ("[compile]\ncomand = []", r"task.toml:7: compile.comand: unknown key; did you mean 'command'"),
        ("compile = true", "write false, or a"),
        (TESTS + PLANTED + 'caught_by = ["doubles_too"]', "did you mean 'doubles_two'"),
        (
            TESTS
            + PLANTED
            + 'caught_by = ["functional"]\nedits = [{file = "README.md", old = "x", new = ""}]',
            "stands 0 times in README.md",
        ),
        ('extends = ["nowhere"]', "task.toml:6: .*neither a file nor a bundled suite"),
        ('docs = "lost.md"', "task.toml:6: docs: there is no file"),
        ("functional = 3\nplanted = 3\ninvariants = 3\nrunners = 3\nclassifiers = 3", "should be an array"),
    ],
)
def test_a_mistake_is_named_with_its_cure(tmp_path, graders, message):
    with pytest.raises(BadInput, match=message):
        project(tmp_path, graders)


def test_a_mistake_in_the_suite_file_is_blamed_on_it(tmp_path):
    write(tmp_path, {"suite.toml": "\n[failure_modes.X]\ndescription = 'd'"})
    with pytest.raises(BadInput, match=r"suite.toml:2: failure_modes.X: 'owner' is missing"):
        project(tmp_path / "t")


def test_a_task_needs_a_brief(tmp_path):
    with pytest.raises(BadInput, match=r"write it in brief\.md"):
        read_project(write(tmp_path, {"task.toml": HEAD + TESTS}))


def test_only_editable_files_of_a_submission_count(tmp_path):
    task = project(tmp_path, files={"start/src/fixed.cfg": ""})
    paths = ["src/new.sh", "src/test.cfg", "README.md", "../src/a", "/src/a", "src/.git/a", "src/fixed.cfg/a"]
    assert task.graded_changes(json.dumps(dict.fromkeys(paths, "x"))) == {"src/new.sh": "x"}


@SEEDED
@given(st.binary())
def test_any_bytes_survive_as_text(data):
    assert as_bytes(json.loads(json.dumps(as_text(data)))) == data


TREES = st.dictionaries(st.sampled_from(["a", "b/c", "d"]), st.text(max_size=2))


@SEEDED
@given(TREES, TREES)
def test_a_submission_is_canonical_and_restores_the_work(start, work):
    changes = {**dict.fromkeys(start), **work}
    code = submission(start, changes)
    assert code == submission(start, dict(reversed(changes.items())))
    assert applied(start, changes_in(code)) == work
