"""Our own copies of the three CLIs, each alone in a network namespace with a scripted model."""

import json
import re
import sys

import pytest

from stumble.store import open_store
from stumble.tasks.loading import BUNDLED
from support.agent_server import in_isolation
from support.model_server import KEY

RUN = (
    sys.executable,
    "-m",
    "stumble",
    "run",
    "--run-id",
    "r",
    "--suite",
    "pydantic",
    "--task",
    "debug-catalogue",
)
REFERENCE = (BUNDLED / "pydantic/debug-catalogue/reference/app/catalogue.py").read_text()
WEB_TOOLS = re.compile(r"WebSearch|WebFetch|web__run|web_search|web_fetch")


def only_trial(folder):
    with open_store(folder / ".stumble") as store:
        [trial] = store.trials("r")
        return store.trial("r", trial.cell)


@pytest.mark.parametrize(
    ("agent", "key"), [("claude-sonnet", "ANTHROPIC"), ("codex", "OPENAI"), ("gemini", "GEMINI")]
)
def test_a_real_cli_solves_a_task_by_an_edit_and_a_shell_command(tmp_path, agent, key):
    shell = "check && mv fixed.py app/catalogue.py; env | grep _API_KEY= > keys"
    script = {"write": ["fixed.py", REFERENCE], "shell": shell}
    done, requests = in_isolation(tmp_path, script, *RUN, "--agent", agent, "--web", "off")
    assert done.returncode == 0, done.stderr
    trial = only_trial(tmp_path)
    [attempt] = trial.attempts
    assert trial.solved
    assert json.loads(attempt.code) == {"app/catalogue.py": REFERENCE, "keys": f"{key}_API_KEY=[redacted]\n"}
    assert KEY not in repr(trial)
    usage = attempt.reply.usage
    assert (attempt.reply.text, usage.input_tokens, usage.output_tokens) == ("All done.", 300, 60)
    assert usage.cost_usd > 0
    first = json.dumps(requests[0]["body"])
    assert "Four bugs are reported" in first
    assert not WEB_TOOLS.search(first)


@pytest.mark.parametrize(
    ("agent", "status", "message"),
    [("claude-opus", 401, "Invalid API key"), ("codex", 429, "slow down"), ("gemini", 401, "bad key")],
)
def test_a_real_cli_that_is_turned_away_is_never_scored(tmp_path, agent, status, message):
    (tmp_path / "agents").mkdir()
    (tmp_path / "agents/hasty.toml").write_text(
        f'extends = "{agent}"\nversion = []\nset_env.CLAUDE_CODE_MAX_RETRIES = "0"'
    )
    script = {"status": status, "message": message}
    done, requests = in_isolation(tmp_path, script, *RUN, "--agent", "agents/hasty.toml")
    assert done.returncode == 3, done.stderr
    trial = only_trial(tmp_path)
    assert trial.outcome == "infra_error"
    assert re.search(f"{status}|{message}", trial.reason)
    assert WEB_TOOLS.search(json.dumps(requests[0]["body"]))
