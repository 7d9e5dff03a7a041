"""Finds what `make toolchains` installed but did not link into the virtual environment."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "toolchains.py"
CACHE = runpy.run_path(str(SCRIPT))["CACHE"]


def node_modules(toolchain):
    """The npm packages of one of the script's toolchains: `typescript`, `agents` or `noir`."""
    folder = CACHE / toolchain
    assert (folder / ".installed").is_file(), f"{toolchain} is not installed; run `make toolchains`"
    return folder / "node_modules"


def agent_cli(name):
    """The full path of our own copy of `claude`, `codex` or `gemini`."""
    return node_modules("agents") / ".bin" / name
