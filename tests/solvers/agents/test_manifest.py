import json
import tomllib

import pytest

from stumble.core.errors import BadInput
from stumble.solvers.agents import bundled_agents, load_agent, scaffold_agent
from stumble.solvers.agents.manifest import rendered
from support.projects import write


def test_each_bundled_agent_has_a_model_and_can_turn_the_web_off():
    agents = [load_agent(name) for name in bundled_agents()]
    assert [agent.name for agent in agents] == ["claude-opus", "claude-sonnet", "codex", "gemini"]
    assert all(agent.model and agent.can_turn_web_off for agent in agents)
    assert len({agent.pin() for agent in agents}) == 4


def test_without_a_key_the_bundled_settings_use_the_shared_login():
    [codex], [gemini] = (load_agent(name).home.values() for name in ("codex", "gemini"))
    assert "model_provider" not in tomllib.loads(rendered(codex, env={}, web=True))
    assert json.loads(rendered(gemini, env={}, web=True))["security"]["auth"] == {
        "selectedType": "oauth-personal"
    }


def test_a_model_is_chosen_in_brackets_or_in_a_manifest(tmp_path):
    write(tmp_path, {"small.toml": 'extends = "codex"\nmodel = "m"'})
    chosen, extended = load_agent("codex[model=m]"), load_agent(tmp_path / "small.toml")
    assert (chosen.name, extended.name) == ("codex[model=m]", "small")
    assert chosen.pin() == extended.pin() != load_agent("codex").pin()


@pytest.mark.parametrize(
    ("spec", "manifest", "message"),
    [
        ("claude-sonet", "", "did you mean 'claude-sonnet'"),
        ("codex[effort=high]", "", r"write codex\[model=NAME\]"),
        ("lost.toml", "", "no such file"),
        ("a.toml[model=m]", 'command = ["a"]', "has no place for a model"),
        ("a.toml", 'command = ["a", "{model}"]', "no model is named"),
        ("a.toml", 'command = "a"', "a.toml:1: command: should be an array"),
        ("a.toml", 'extends = "a.toml"', "leads back to this manifest"),
        ("a.toml", 'extends = "codex"\nshare = ["/etc/passwd"]', "a.toml:2: .*not a file in your home"),
        ("a.toml", 'extends = "codex"\nhome.x = "{{ key }}"', "a.toml:2: home.x: uses 'key'"),
    ],
)
def test_a_mistake_is_named_with_its_cure(tmp_path, monkeypatch, spec, manifest, message):
    monkeypatch.chdir(write(tmp_path, {"a.toml": manifest}))
    with pytest.raises(BadInput, match=message):
        load_agent(spec)


def test_a_scaffold_loads_and_is_never_overwritten(tmp_path):
    [path] = scaffold_agent("my-agent", tmp_path)
    assert load_agent(path).env == ("MY_AGENT_KEY",)
    with pytest.raises(BadInput, match="already exists"):
        scaffold_agent("my-agent", tmp_path)
