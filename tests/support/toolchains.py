"""Finds what `make toolchains` installed but did not link into the virtual environment."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "toolchains.py"
CACHE = runpy.run_path(str(SCRIPT))["CACHE"]


def installed(toolchain):
    folder = CACHE / toolchain
    assert (folder / ".installed").is_file(), f"{toolchain} is not installed; run `make toolchains`"
    return folder


def node_modules(toolchain):
    """The npm packages of `typescript`, `agents` or `noir`."""
    return installed(toolchain) / "node_modules"


def aztec_artifacts():
    """The folder of contracts that Aztec's makers compiled."""
    return installed("aztec-contracts") / "package" / "artifacts"


def agent_cli(name):
    """The full path of our own copy of `claude`, `codex` or `gemini`."""
    return node_modules("agents") / ".bin" / name
