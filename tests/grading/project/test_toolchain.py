import pytest

from stumble.core.errors import BadInput
from stumble.grading.project import resolve_project_toolchain
from support.projects import project, write

HEAD = 'category = "debug"\nslice = "fix"\neditable = ["src/"]\ncompile.command = ["true"]\n'
LIBRARY = """
[toolchain]
name = "sdk"
version = ["sdk-version", "{library}"]

[toolchain.needs.library]
folder = "/no/such/folder"
env = "SDK_LIBRARY"
holds = ["core"]
install = "clone it"
"""
TOOLS = {"_tools/bin/sdk-version": '#!/bin/sh\ncat "$1/core/VERSION"'}


def test_everything_that_is_missing_is_named_with_its_cure(tmp_path, sandbox):
    more = '[toolchain.needs.cli]\nprogram = "no-such-cli"\ninstall = "brew it"\n'
    more += '[toolchain.needs.sdk]\npackage = "no_such_package"\ninstall = "pip it"'
    with pytest.raises(BadInput) as caught:
        resolve_project_toolchain(project(tmp_path, LIBRARY + more, TOOLS, HEAD), sandbox)
    cures = [line.partition("to get it: ")[2] for line in str(caught.value).split("\n")]
    assert cures == ["clone it, or set SDK_LIBRARY to where it is", "brew it", "pip it"]


def test_a_rebuilt_library_keeps_its_version_and_changes_its_fingerprint(tmp_path, sandbox, monkeypatch):
    task = project(tmp_path / "t", LIBRARY, TOOLS, HEAD)
    monkeypatch.setenv("SDK_LIBRARY", str(write(tmp_path / "lib", {"other": ""})))
    with pytest.raises(BadInput, match="does not hold core"):
        resolve_project_toolchain(task, sandbox)
    write(tmp_path / "lib", {"core/VERSION": "5.2\n"})
    before = resolve_project_toolchain(task, sandbox)
    write(tmp_path / "lib", {"core/lib.nr": "fn f() {}"})
    after = resolve_project_toolchain(task, sandbox)
    assert before.version == after.version == "5.2"
    assert before.fingerprint != after.fingerprint


@pytest.mark.parametrize(
    ("version", "message"),
    [
        ('["no-such-cli"]', "`no-such-cli` is not on PATH"),
        ('["sh", "-c", "echo too old; exit 1"]', ": too old"),
    ],
)
def test_a_toolchain_that_does_not_start_is_bad_input(tmp_path, sandbox, version, message):
    task = project(tmp_path, f'toolchain = {{ name = "sdk", version = {version} }}', head=HEAD)
    with pytest.raises(BadInput, match=message):
        resolve_project_toolchain(task, sandbox)
