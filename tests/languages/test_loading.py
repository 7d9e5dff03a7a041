import shutil

import pytest

from stumble.core.errors import BadInput
from stumble.core.verdict import Diagnostic
from stumble.languages import Language, bundled_languages, load_language, scaffold_language
from support.grading import C_MANIFEST, PERL, write


@pytest.mark.parametrize("name", bundled_languages())
def test_a_language_survives_json(name):
    language = load_language(name)
    copy = Language.model_validate_json(language.model_dump_json())
    assert (copy, copy.pin()) == (language, language.pin())


def test_an_unknown_language_gets_the_nearest_name():
    with pytest.raises(BadInput, match="did you mean 'python'"):
        load_language("pyhton")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("check =", "chek =", r"c.toml:4: chek: unknown key; did you mean 'check'"),
        ("{args}", "{argv}", r"c.toml:6: run: unknown placeholder {argv}; did you mean {args}"),
        ("(?P<message>.*)", "(.*", r"c.toml:9: diagnostics.pattern: not a regular expression"),
        ("?P<message>", "", r"c.toml:9: diagnostics.pattern: has no group for the message"),
        ('name = "c"', 'name = "c"\nextends = "verra"', r"c.toml:2: extends: .*did you mean 'vera'"),
        ('name = "c"', 'name = "c"\nextends = "c.toml"', r"c.toml:2: extends: leads back"),
        ('name = "c"', 'name = "c"\nfolder = "/"', r"c.toml:2: folder: unknown key"),
        ('name = "c"', 'name = "c"\nfiles = ["x.h"]', r"c.toml:2: files: there is no file 'x.h'"),
        ('name = "c"', 'name = "c"\ndriver = 3', r"c.toml:2: driver: should be a table"),
        ('name = "c"', 'name = "c"\nversions.2.chek = []', r"unknown key; did you mean 'check'"),
    ],
)
def test_a_broken_manifest_gets_its_line_field_and_cure(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=message):
        load_language(write(tmp_path / "c.toml", C_MANIFEST.replace(old, new)))


def test_the_pin_follows_the_driver_but_not_the_folder(tmp_path):
    copy = shutil.copytree(PERL.parent, tmp_path / "é x") / PERL.name
    assert load_language(copy).pin() == load_language(PERL).pin()
    copy.with_suffix(".jinja").write_text("changed")
    assert load_language(copy).pin() != load_language(PERL).pin()


def test_a_child_inherits_all_that_it_leaves_out(tmp_path):
    write(tmp_path / "guide.md", "docs")
    keys = 'name = "next"\nextends = "vera"\nenv.X = "1"\ndocs.files = ["guide.md"]'
    write(tmp_path / "next.toml", keys)
    child = load_language(write(tmp_path / "deeper" / "last.toml", 'name = "last"\nextends = "../next.toml"'))
    vera = load_language("vera")
    assert (child.names, child.title, child.texts) == (("last", "next", "vera"), "Vera", vera.texts)
    assert child.env == vera.env | {"X": "1"}
    assert (child.docs.files, child.docs.url) == ((tmp_path / "guide.md",), None)


@pytest.mark.parametrize(
    ("name", "message", "unknown"),
    [
        ("python", "module 'math' has no attribute 'sum'", "sum"),
        ("python", "No module named 'a.b'", "a.b"),
        ("python", "division by zero", None),
        ("typescript", "Property 'sum' does not exist on type 'number[]'.", "sum"),
    ],
)
def test_an_invented_name_is_pulled_from_its_diagnostic(name, message, unknown):
    assert load_language(name).unknown_name(Diagnostic(None, message)) == unknown


def test_a_scaffold_loads_and_overwrites_nothing(tmp_path):
    manifest, _ = scaffold_language("mine", tmp_path / "new")
    assert load_language(manifest).name == "mine"
    with pytest.raises(BadInput, match="already exists"):
        scaffold_language("mine", tmp_path / "new")
    with pytest.raises(BadInput, match="cannot name a language"):
        scaffold_language("../mine", tmp_path)
