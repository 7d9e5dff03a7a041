import os

import pytest

from stumble.core.errors import BadInput
from stumble.tasks.loading import load_suite
from stumble.tasks.selection import load_suites, select
from support.benchmarks import HALVE, lines, write

PROGRAM = 'description = """\nGreet,\npolitely."""\n\n[[cases]]\nargs = ["Zoë"]\nstdout = "hi Zoë\\n"\n'
FUNCTION = (
    'description = "Negate."\n[function]\nname = "f"\nparams = { n = "int" }\nreturns = "int"\n[[cases]]\n'
)


def ids(path):
    return [task.id for task in load_suite(str(path)).tasks]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_task_saved_on_windows_is_the_same_task(tmp_path, encoding):
    for name, text in {"greet.toml": PROGRAM, "greet.py": "print(1)\nprint(2)"}.items():
        write(tmp_path / "clean" / name, text)
        write(tmp_path / "mes tâches" / name, text.strip().replace("\n", "\r\n").encode(encoding))
    assert load_suite(str(tmp_path / "mes tâches")).tasks == load_suite(str(tmp_path / "clean")).tasks


def test_an_accent_in_a_file_name_gives_the_id_that_people_type(tmp_path):
    write(tmp_path / "cafe\u0301.toml", PROGRAM)
    assert ids(tmp_path) == ["café"]


def test_stray_files_change_nothing(tmp_path):
    write(tmp_path / "greet.toml", PROGRAM)
    write(tmp_path / "greet.py", "print()")
    write(tmp_path / "greet.v2.0", "other")
    clean = load_suite(str(tmp_path)).tasks
    strays = {
        **dict.fromkeys((".DS_Store", "._greet.toml", "Thumbs.db", "greet.png", "greet.exe"), b"\x89P\0\0"),
        **dict.fromkeys(("greet.toml~", "greet.toml.bak", "_draft.toml", "venv/x/greet.toml"), PROGRAM),
        **dict.fromkeys(("README.md", "greet.md", "venv/pyvenv.cfg", "greet.dSYM/x", "empty.jsonl"), ""),
        "c.toml": 'name = "c"\ntitle = "C"\nextension = ".c"',
        "sweep.toml": 'suites = ["."]\ntier = 1',
        "package.json": {"name": "x", "description": "y"},
        "tsconfig.json": '{ // a comment\n "compilerOptions": {}, }',
        "samples.jsonl": lines({**HALVE, "completion": "pass"}),
        "prompts.jsonl": lines({"task_id": "greet", "language": "c", "mode": "full-spec", "prompt": "Hi"}),
    }
    for name, content in strays.items():
        write(tmp_path / name, content)
    assert load_suite(str(tmp_path)).tasks == clean
    assert clean[0].references == {"py": "print()", "v2.0": "other"}


def test_linked_folders_are_read_once(tmp_path):
    write(tmp_path / "elsewhere/greet.toml", PROGRAM)
    (tmp_path / "suite").mkdir()
    (tmp_path / "suite/link").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "suite/loop").symlink_to(tmp_path / "suite")
    assert ids(tmp_path / "suite") == ["greet"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("b.toml", "", "b.toml: is empty"),
        ("b.toml", 'id = "b"', "b.toml:1: 'description' is missing"),
        ("b.toml", 'descripton = "x"\n[[case]]', "b.toml:1: descripton: unknown key; did you mean"),
        ("b.toml", 'command = "x"\n' + PROGRAM, "b.toml:1: command: unknown key"),
        ("b.toml", '\nid = "a"\n' + PROGRAM, r"b.toml:2: id: the id 'a' is already used at .*a.toml:1"),
        ("b.toml", PROGRAM + "[[cases]]\nargs = []", r"b.toml:8: cases\[2\]: has no expected output"),
        ("b.toml", PROGRAM + "exit_code = 256", r"b.toml:8: cases\[1\].exit_code"),
        ("b.toml", PROGRAM + 'files = { "../x" = "" }', r"b.toml:8: cases\[1\].files"),
        ("b.toml", PROGRAM.replace('["Zoë"]', '["\\u0000"]'), "b.toml:6: .*cannot hold a NUL"),
        ("b.toml", FUNCTION.replace("[function]", "[funtion]"), "b.toml:2: .*did you mean 'function'"),
        ("b.toml", FUNCTION.replace('"int" }', '"itn" }'), "b.toml:4: .*unknown type 'itn'; write 'int'"),
        ("b.toml", FUNCTION + "args = [1, 2]\nreturns = 1", r"b.toml:7: .*write args = \[n\]"),
        ("b.toml", FUNCTION + 'args = [1]\nreturns = "1"', "b.toml:8: .*not of type int"),
        ("b.toml", FUNCTION + "args = [1]", "b.toml:6: .*add returns"),
        ("b.toml", FUNCTION + "args = [1]\nreturns = 1\nerror = true", "both an error and a value"),
        ("b.toml.txt", PROGRAM, "rename it to b.toml"),
        ("a.cases.py", b"\n# caf\xe9\n", "a.cases.py:2: not valid UTF-8"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_broken_task_is_never_passed_over(tmp_path, name, content, message):
    write(tmp_path / "a.toml", PROGRAM)
    write(tmp_path / name, content)
    with pytest.raises(BadInput, match=message):
        load_suite(str(tmp_path))


def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "a.json")
    with pytest.raises(BadInput, match="not a plain file"):
        load_suite(str(tmp_path))


def test_an_unknown_suite_or_task_gets_the_nearest_name(stumble):
    assert "did you mean 'functions'" in stumble("baselines", "--suite", "function", expect=2).err
    assert "did you mean 'gcd'" in stumble("baselines", "--suite", "cli", "--task", "gdc", expect=2).err


def test_selection_meets_every_kind_of_condition(tmp_path):
    for name, start in {"a": 'tier = 1\ntags = ["Text"]', "b": 'tier = 2\ntitle = "text"', "c": ""}.items():
        write(tmp_path / f"{name}.toml", f"{start}\n{PROGRAM}")
    suites = load_suites([str(tmp_path), f"{tmp_path}/."])

    def chosen(**conditions):
        return [task.id for suite in select(suites, **conditions) for task in suite.tasks]

    assert (chosen(), chosen(texts=["TEXT"]), chosen(texts=["text"], tiers=[2])) == ([*"abc"], [*"ab"], ["b"])
    with pytest.raises(BadInput, match="no task matches --task c --tier 1"):
        chosen(ids=["c"], tiers=[1])


def test_two_suites_cannot_share_a_name(tmp_path):
    folders = [str(write(tmp_path / parent / "own/a.toml", PROGRAM).parent) for parent in "xy"]
    with pytest.raises(BadInput, match="both named 'own'"):
        load_suites(folders)
