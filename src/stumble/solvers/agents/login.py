"""What an agent is given of the user's: its own key or login, and nothing else."""

import re
from collections.abc import Iterable

from stumble.core.errors import BadInput
from stumble.core.folders import expanded
from stumble.core.text import read_text
from stumble.providers import keys
from stumble.solvers.agents.manifest import Agent

# Scrubbing the value of one of these from a submission could break correct code.
_NOT_SECRET = re.compile(r"(.*_)?(URL|PROXY|MODEL|REGION|PROJECT|PATH|DIR|FILE|HOME|LANG|MODE|TERM)", re.I)


def passed_variables(agent: Agent) -> dict[str, str]:
    """Raises BadInput if the agent has no way to log in."""
    chosen = next((name for name in agent.login if keys.setting(name)), None) if not agent.share else None
    if agent.login and not (chosen or agent.share):
        cure = (
            f"set {' or '.join(agent.login)} in the environment or in .env, or `share` a login in a manifest"
        )
        raise BadInput(f"{agent.name}: there is no key; {cure}")
    values = {name: value for name in filter(None, (*agent.env, chosen)) if (value := keys.setting(name))}
    for name, value in values.items():
        if not _NOT_SECRET.fullmatch(name):
            keys.secret(name)
        elif "://" in value and (fault := keys.url_fault(value)) and name.endswith("_BASE_URL"):
            raise BadInput(f"{name}: {fault}")
    return values


def shared_files(agent: Agent) -> dict[str, str]:
    """The login's files, by their place in a home."""
    files = {}
    for name in agent.share:
        if not (path := expanded(name)).is_file():
            raise BadInput(f"{agent.name}: share: there is no file {path}; log in with the agent's CLI first")
        files[name.removeprefix("~/")] = read_text(path)
    hide_tokens(files.values())
    return files


def hide_tokens(texts: Iterable[str]) -> None:
    for text in texts:
        for token in re.findall(r"[\w.~+/=-]{20,}", text):
            if re.search(r"\d", token):
                keys.hide(token)
