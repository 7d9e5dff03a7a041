"""A user's agent, through the command line."""

import json

from support.projects import project, write

RUN = ("run", "--run-id", "r", "--agent", "mine.toml")


def agent(folder, script):
    write(folder, {"mine.toml": 'command = ["sh", "agent.sh", "{prompt}"]', "agent.sh": script})


def test_an_agent_takes_a_program_task(stumble, tmp_path):
    write(tmp_path, {"tasks/hi.toml": 'description = "Print hi."\n[[cases]]\nstdout = "hi\\n"'})
    agent(tmp_path, 'case "$1" in *solution.py*) echo "print(\'hi\')" > solution.py;; esac')
    stumble(*RUN, "--suite", "tasks", "--language", "python", "--context", "none")
    assert stumble.outcomes() == ["solved"]


def test_an_agent_cannot_read_the_suite_the_store_or_the_keys_beside_its_manifest(stumble, tmp_path):
    project(tmp_path / "suite/t")
    write(tmp_path, {".env": "MARK_KEY=marked", "notes": "marked"})
    agent(tmp_path, f"grep -rlE 'marked|doubles_two' {tmp_path} | grep -v agent.sh > src/found")
    stumble(*RUN, "--suite", "suite")
    [trial] = stumble.trials()
    assert json.loads(trial["attempts"][0]["code"]) == {"src/found": f"{tmp_path}/notes\n"}


def test_at_the_time_limit_what_is_there_is_graded(stumble, tmp_path):
    project(tmp_path / "suite/t")
    agent(tmp_path, "sed -i 's/+/*/' src/double.sh; sleep 600")
    assert "no `web_off`" in stumble(*RUN, "--suite", "suite", "--agent-timeout", "3", "--web", "off").err
    assert stumble.outcomes() == ["solved"]
