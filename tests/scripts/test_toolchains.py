"""The installer, with a cache and a `bin` of its own, and a stand-in for npm that reaches no registry."""

import importlib.util
import sys

import pytest

from support.toolchains import SCRIPT

NPM = """#!/bin/sh
echo "$@" >> "$0.calls"
mkdir -p "$3/node_modules/.bin" && touch "$3/node_modules/.bin/tsc" "$3/node_modules/.bin/claude"
test ! -e "$0.broken"
"""


@pytest.fixture
def script(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("toolchains_script", SCRIPT)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    module.BIN, module.CACHE = tmp_path / "bin", tmp_path / "cache"
    module.BIN.mkdir()
    for name, text in {"npm": NPM, "node": "#!/bin/sh\necho v22.1.0\n"}.items():
        (module.BIN / name).write_text(text)
        (module.BIN / name).chmod(0o755)
    return module


def installs(script):
    return len((script.BIN / "npm.calls").read_text().splitlines())


def test_a_fresh_environment_reuses_the_cache(script):
    assert script.main(["typescript"]) == 0
    (script.BIN / "tsc").unlink()
    assert script.main(["typescript"]) == 0
    assert (script.BIN / "tsc").resolve().is_relative_to(script.CACHE)
    assert installs(script) == 1


def test_a_new_pin_is_installed_afresh(script):
    script.main(["typescript"])
    script.TOOLCHAINS["typescript"] = script.npm("typescript@8.0.0")
    script.main(["typescript"])
    assert installs(script) == 2


def test_a_failed_install_is_reported_and_tried_again(script, capsys):
    (script.BIN / "npm.broken").touch()
    assert script.main(["typescript"]) == 1
    assert "cannot install typescript" in capsys.readouterr().err
    (script.BIN / "npm.broken").unlink()
    assert (script.main(["typescript"]), installs(script)) == (0, 2)


def test_no_agent_is_linked(script):
    assert script.main(["agents"]) == 0
    assert not [path for path in script.BIN.iterdir() if path.is_symlink()]


def test_an_unknown_name_is_refused_with_the_choices(script, capsys):
    with pytest.raises(SystemExit, match="2"):
        script.main(["cobol"])
    assert "typescript" in capsys.readouterr().err
