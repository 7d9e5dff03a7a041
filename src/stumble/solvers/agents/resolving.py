"""Finds an agent's CLI on this machine, and proves that it starts."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stumble.core.errors import BadInput
from stumble.core.hashing import data_hash
from stumble.core.limits import Limits
from stumble.grading.project.toolchain import environment, shown, version_in
from stumble.languages import discovery
from stumble.languages.fingerprint import fingerprint
from stumble.sandbox import Command, Sandbox
from stumble.solvers.agents.login import passed_variables, shared_files
from stumble.solvers.agents.manifest import Agent

LIMITS = Limits(cpu_seconds=120, memory_mb=16_384, output_bytes=128 << 20, disk_mb=8192, processes=2048)
GIT_ENV = {"GIT_CONFIG_NOSYSTEM": "1"}


@dataclass(frozen=True)
class ResolvedAgent:
    """It holds no key, so it may be stored or sent."""

    agent: Agent
    version: str
    fingerprint: str
    command: tuple[str, ...]
    """With its program, and the files beside its manifest, at their full paths."""
    env: Mapping[str, str]
    readable: tuple[Path, ...]
    git: str


def resolve_agent(agent: Agent, sandbox: Sandbox) -> ResolvedAgent:
    """Raises BadInput, with the cure, if the CLI or its login is missing."""
    needs = discovery.Needs()
    command, version = _located(agent.command, agent, needs), _located(agent.version, agent, needs)
    digest = fingerprint(needs.sources)
    passed_variables(agent)
    shared_files(agent)
    if not (git := discovery.find_command("git", Path())):
        raise BadInput(f"{agent.name}: a workspace needs `git`, which is not on PATH; install it")
    needs.add_program(git, own=False)
    for entry in agent.readable:
        if not (path := _beside(os.path.expanduser(entry), agent)):
            raise BadInput(f"{agent.name}: readable: there is no {entry}; mend the path")
        needs.readable.append(path)
    needs.readable += agent.folders
    env = {**environment(needs), **GIT_ENV, **agent.set_env}
    resolved = ResolvedAgent(agent, f"files {digest[:12]}", digest, command, env, shown(needs), str(git))
    if not version:
        return resolved
    with sandbox.folder() as folder:
        done = sandbox.run(Command(version, folder, env=env, readable=resolved.readable, limits=LIMITS))
    said = version_in(done, agent.name, agent.version, "`readable`, in a manifest that extends this one")
    return replace(resolved, version=said, fingerprint=data_hash([said, digest]))


def _located(argv: Sequence[str], agent: Agent, needs: discovery.Needs) -> tuple[str, ...]:
    if not argv:
        return ()
    found = (discovery.find_command(argv[0], folder) for folder in agent.folders or (Path(),))
    if not (program := next(filter(None, found), None)):
        cure = f"install it with: {agent.install}" if agent.install else "install it, or give its path"
        fault = "is not an executable file" if "/" in argv[0] else "is not on PATH"
        raise BadInput(f"{agent.name}: `{argv[0]}` {fault}; {cure}")
    needs.add_program(program)
    words = [str(program)]
    for word in argv[1:]:
        path = _beside(word, agent) if re.fullmatch(r"[^\0\n{]{0,200}[./][^\0\n{]{0,200}\w", word) else None
        if path and not discovery.in_system(path):
            needs.readable.append(path)
            needs.sources += [path] if path.is_file() else []
        words.append(str(path or word))
    return tuple(words)


def _beside(word: str, agent: Agent) -> Path | None:
    paths = (os.path.abspath(folder / word) for folder in agent.folders)
    return next((Path(path) for path in paths if os.path.exists(path)), None)
