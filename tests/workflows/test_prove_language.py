import shutil

import pytest

from stumble.languages import load_language
from stumble.workflows.prove_language import prove_language
from support.grading import C_MANIFEST, PERL, SHELL_MANIFEST, sandbox, write


def failures(manifest):
    steps = prove_language(load_language(manifest), sandbox())
    return {step.name: step.detail for step in steps if not step.ok or step.detail.startswith("not tried")}


@pytest.mark.parametrize("language", ["python", "typescript", "vera", PERL], ids=str)
def test_every_step_holds(language):
    assert failures(language) == {}


def test_the_c_manifest_is_proven_as_it_stands_and_a_wrong_pattern_is_not(tmp_path):
    assert failures(write(tmp_path / "c.toml", C_MANIFEST)) == {}
    wrong = failures(write(tmp_path / "c.toml", C_MANIFEST.replace("error:", "fault:")))
    assert "finds no error in this output" in wrong["a broken program yields a diagnostic"]


def test_a_driver_that_loses_a_value_is_caught_by_its_type(tmp_path):
    template = shutil.copytree(PERL.parent, tmp_path / "perl") / "perl.jinja"
    template.write_text(template.read_text().replace("%.17g", "%.6f"))
    assert list(failures(template.with_suffix(".toml"))) == ["the driver round-trips float"]


def test_what_the_sandbox_blocked_is_named_and_readable_cures_it(tmp_path):
    library = write(tmp_path / "elsewhere" / "library.sh", "echo hello")
    keys = f"{SHELL_MANIFEST}examples.hello = '. {library}'\n"
    detail = failures(write(tmp_path / "mine" / "shell.toml", keys))["a good program runs"]
    assert f"The sandbox blocked {library}; add it to `readable`" in detail
    assert failures(write(tmp_path / "mine" / "shell.toml", keys + 'readable = ["../elsewhere"]')) == {}


def test_a_missing_toolchain_is_the_only_step(tmp_path):
    manifest = write(tmp_path / "c.toml", C_MANIFEST.replace('"cc"', '"no-such-cc"'))
    assert list(failures(manifest)) == ["the toolchain is found"]
