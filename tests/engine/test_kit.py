from pathlib import Path

import pytest

from stumble.engine.executor import cores
from stumble.tasks.loading import BUNDLED
from support.doubling import fence, write_replies, write_suite

PEEK = """
import os
def read(path):
    try:
        return bool(open(path, "rb").read())
    except OSError:
        return False
print([os.path.basename(path) for path in {paths!r} if read(path)])
"""


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
@pytest.mark.parametrize("suite", ["suite", "."])
def test_answers_and_keys_stay_hidden_inside_a_folder_that_the_sandbox_shows(stumble, sandbox, suite):
    write_suite(folder=suite)
    Path(".env").write_text("SOME_KEY=sk-dummy-0123456789")
    Path("shown.txt").write_text("Beside the manifest, so readable.")
    Path("own.toml").write_text(f'name = "own"\nextends = "python"\nreadable = ["{BUNDLED.parent}"]')
    names = (
        "shown.txt",
        ".env",
        f"{suite}/t0.toml",
        f"{suite}/t0.py",
        ".stumble/stumble.db",
        "replies.jsonl",
    )
    paths = [*(str(Path(name).absolute()) for name in names), str(BUNDLED / "cli" / "add.toml")]
    replies = write_replies(fence(PEEK.format(paths=paths)))
    flags = ("--language", "own.toml", "--sandbox", sandbox, "--run-id", "r")
    stumble("run", "--suite", suite, "--replies", replies, *flags)
    assert "['shown.txt']" in stumble.trials()[0]["attempts"][0]["case"]["got"]


def test_a_containers_quota_limits_the_cores(tmp_path):
    quota = tmp_path / "cpu.max"
    quota.write_text("50000 100000\n")
    assert cores(quota) == 1
    quota.write_text("max 100000\n")
    assert cores(quota) == cores(tmp_path / "absent")
