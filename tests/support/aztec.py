"""Runs the Aztec suite's own tools, as an agent would in its workspace."""

import json
import os
import subprocess

from stumble.tasks.loading import BUNDLED
from support.toolchains import node_modules

SUITE = BUNDLED / "aztec"


def tool(name, *args, folder):
    env = {**os.environ, "STUMBLE_NOIR_MODULES": str(node_modules("noir")), "STUMBLE_AZTEC": ""}
    command = ["sh", SUITE / "_tools/bin" / name, *args]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)


def call(sender, function, *args, **options):
    return {"from": sender, "call": function, "args": args, **options}


def messages(folder, accounts, setup, scenarios):
    """Why each scenario failed, by its name. None is a pass."""
    (folder / "s.json").write_text(json.dumps({"accounts": accounts, "setup": setup, "scenarios": scenarios}))
    done = tool("scenarios", "s.json", folder=folder)
    assert not done.stderr, done.stderr
    rows = map(json.loads, done.stdout.splitlines())
    return {row["name"].removeprefix("s."): row.get("message") for row in rows}
