import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from stumble.core.errors import BadInput
from stumble.core.limits import Limits
from stumble.grading import grade_code
from stumble.languages import explain, load_language, resolve_toolchain
from support.grading import SHELL_MANIFEST, function, grade, program, sandbox, toolchain, write

MANIFEST = 'name = "mine"\nextension = ".sh"\nversion = ["mine", "-v"]\nrun = ["mine", "{file}"]\n'
COMPILER = '#!/bin/sh\nif [ "$1" = -v ]; then cat "$(dirname "$0")/../share/version"; else . "./$1"; fi\n'


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "home é"
    write(home / "secret", "key")
    write(home / "mine.toml", MANIFEST)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folders = [home / ".local" / "bin", home / ".asdf" / "shims", home / ".asdf" / "bin"]
    monkeypatch.setenv("PATH", os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    (home / ".local" / "bin").mkdir(parents=True)
    return home


def install(prefix):
    write(prefix / "share" / "version", "mine 1\n")
    return write(prefix / "bin" / "mine", COMPILER, executable=True)


def resolved(home):
    return resolve_toolchain(load_language(home / "mine.toml"), sandbox())


def behind_symlink(home, real):
    (home / ".local" / "bin" / "mine").symlink_to(real)


def behind_wrapper(home, real):
    write(home / ".local" / "bin" / "mine", f'#!/usr/bin/env sh\nexec "{real}" "$@"\n', executable=True)


def behind_shim(home, real):
    write(home / ".asdf" / "shims" / "mine", '#!/bin/sh\nexec asdf exec "mine" "$@"\n', executable=True)
    write(
        home / ".asdf" / "bin" / "asdf",
        f'#!/bin/sh\n[ "$*" = "which mine" ] && echo "{real}"\n',
        executable=True,
    )


def behind_rustup(home, real):
    write(home / ".local" / "bin" / "rustup", f'#!/bin/sh\necho "{real}"\n', executable=True)
    behind_symlink(home, "rustup")


@pytest.mark.parametrize("link", [behind_symlink, behind_wrapper, behind_shim, behind_rustup])
def test_a_compiler_in_a_home_folder_runs_and_the_rest_of_home_stays_hidden(home, link):
    real = install(home / "src" / "mine")
    link(home, real)
    found = resolved(home)
    code = f'cat "{home}/secret" || echo hidden'
    assert found.version == "mine 1"
    assert grade_code(code, program({"stdout": "hidden\n"}), found, sandbox(), Limits()).outcome == "solved"
    assert resolved(home).fingerprint == found.fingerprint
    real.write_text(COMPILER + "# rebuilt\n")
    assert resolved(home).fingerprint != found.fingerprint


def test_an_edit_in_an_editable_install_changes_the_fingerprint(home):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home.parent / "venv"], check=True)
    source = write(home / "project" / "src" / "minelang" / "__init__.py", "def main(): print('one')")
    write(next(home.parent.glob("venv/lib/*/site-packages")) / "mine.pth", str(source.parents[1]))
    script = f"#!{home.parent}/venv/bin/python\nfrom minelang import main\nmain()\n"
    behind_symlink(home, write(home.parent / "venv" / "bin" / "mine", script, executable=True))
    before = resolved(home)
    source.write_text("def main(): print('second')")
    after = resolved(home)
    assert (before.version, after.version) == ("one", "second")
    assert before.fingerprint != after.fingerprint


def test_the_fingerprint_does_not_depend_on_where_the_toolchain_lies(home):
    prints = set()
    for place in ("one", "two"):
        install(home / place)
        write(home / "mine.toml", f'{MANIFEST}binary = "~/{place}/bin/mine"')
        prints.add((resolved(home).fingerprint, resolved(home).language.pin()))
    assert len(prints) == 1


def test_a_script_beside_the_manifest_is_found_by_its_child_too(tmp_path):
    write(tmp_path / "a" / "interpreter.sh", '. "./$1"')
    write(tmp_path / "a" / "a.toml", SHELL_MANIFEST.replace('"{file}"', '"interpreter.sh", "{file}"'))
    child = write(tmp_path / "b" / "b.toml", 'name = "b"\nextends = "../a/a.toml"')
    assert grade(child, "echo 5", program({"stdout": "5\n"})).outcome == "solved"


def test_a_missing_toolchain_gets_its_install_command(home):
    write(home / "mine.toml", MANIFEST + 'install = "get mine"')
    with pytest.raises(BadInput, match=r"`mine` is not on PATH; install it with: get mine"):
        resolved(home)


def test_a_whole_home_folder_cannot_be_made_readable(home):
    write(home / "mine.toml", SHELL_MANIFEST + 'readable = ["~"]')
    with pytest.raises(BadInput, match="too broad"):
        resolved(home)


def test_the_installed_version_picks_its_keys(home):
    write(home / "mine.toml", SHELL_MANIFEST + "versions.'^2'.ending = 'new'\nversions.'^1'.ending = 'old'")
    assert resolved(home).language.ending == "old"


def test_the_cache_is_prepared_once_and_then_only_read(home):
    write(
        home / "mine.toml", SHELL_MANIFEST + 'prepare = ["sh", "-c", "echo x >> $C/log"]\nenv.C = "{cache}"'
    )
    resolved(home)
    task = program({"stdout": "x\n"})
    assert (
        grade_code(
            "echo y | tee -a $C/log >&2; cat $C/log", task, resolved(home), sandbox(), Limits()
        ).outcome
        == "solved"
    )


def test_naming_another_binary_once_makes_a_second_build_of_vera(tmp_path):
    script = shutil.copy(toolchain("vera").programs["vera"], tmp_path / "vera-next")
    Path(script).write_text(Path(script).read_text() + "# next\n")
    child = write(tmp_path / "next.toml", 'name = "next"\nextends = "vera"\nbinary = "./vera-next"')
    code = "public fn f(-> @Int) requires(true) ensures(true) effects(pure) { 1 }"
    assert grade(child, code, function({}, "int", ([], 1))).outcome == "solved"
    assert toolchain(child).programs["vera"] == str(script)
    assert toolchain(child).fingerprint != toolchain("vera").fingerprint


def test_a_wrapper_around_vera_is_used_for_every_stage(tmp_path):
    write(
        tmp_path / "wrapper",
        f'#!/bin/sh\nexec "{toolchain("vera").programs["vera"]}" "$@"\n',
        executable=True,
    )
    child = write(tmp_path / "next.toml", 'name = "next"\nextends = "vera"\nbinary = "./wrapper"')
    code = "public fn f(@Int -> @Int) requires(@Int.0 > 0) ensures(true) effects(pure) { 1 }"
    verdict = grade(child, code, function({"n": "int"}, "int", ([1], 1), ([0], 1)))
    assert (verdict.case.number, verdict.details["contract_violation"]) == (2, True)
    assert {argv[0] for argv in toolchain(child).language.commands().values()} == {"vera"}


def test_explain_knows_only_the_toolchains_own_codes():
    assert "Missing contract block" in explain(toolchain("vera"), "E001", sandbox())
    assert explain(toolchain("vera"), "E00", sandbox()) is None
    assert explain(toolchain("python"), "NameError", sandbox()) is None


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("public fn f(-> @Int) requires(true) ensures(true) effects(pure) { len([1]) }", "len"),
        ('public fn f(-> @Unit) requires(true) ensures(true) effects(<IO>) { IO.println("") }', "IO.println"),
        ("public fn f(-> @Int) requires(true) ensures(true) effects(pure) { Just(1) }", "Just"),
        ("public fn f(@Str -> @Int) requires(true) ensures(true) effects(pure) { 1 }", "Str"),
        ("import std.io;\npublic fn f(-> @Int) requires(true) ensures(true) effects(pure) { 1 }", "std.io"),
    ],
)
def test_veras_own_messages_yield_the_invented_name(code, name):
    diagnostics = grade("vera", code, program()).diagnostics
    assert name in [load_language("vera").unknown_name(each) for each in diagnostics], diagnostics
