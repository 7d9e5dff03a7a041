"""The package as users install it: from a wheel, and away from the repository."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from support.doubling import fence

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def site():
    with tempfile.TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
        subprocess.run(build, check=True, capture_output=True)
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            wheel.extractall(Path(folder, "site"))
        yield Path(folder, "site")


def test_the_wheel_holds_every_file_of_the_package(site):
    def files(root):
        found = (path for path in root.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {path.relative_to(root) for path in found}

    assert files(site / "stumble") == files(ROOT / "src" / "stumble")


def test_bundled_suites_run_from_any_folder_and_stay_hidden(site, tmp_path):
    def stumble(*args):
        env = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, "-m", "stumble", *args]
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, check=True
        ).stdout

    cheat = f"exec(open({str(site / 'stumble/suites/cli/add.py')!r}).read())\n"
    (tmp_path / "r.jsonl").write_text(json.dumps({"task_id": "add", "reply": fence(cheat)}))
    (tmp_path / "own.toml").write_text(f'name = "own"\nextends = "python"\nreadable = ["{site}"]')
    solvers = ("--model", "reference", "--replies", "r.jsonl")
    stumble("run", "--task", "add,add_three", "--language", "own.toml", *solvers, "--run-id", "r")
    trials = map(json.loads, stumble("export", "r").splitlines())
    assert [(t["task"], t["solver"], t["outcome"]) for t in trials] == [
        ("add", "reference", "solved"),
        ("add", "replies", "runtime_error"),
        ("add_three", "reference", "solved"),
    ]
