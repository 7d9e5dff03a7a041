"""Coding agents: their manifests, and running one in a fresh workspace."""

from stumble.solvers.agents.manifest import Agent, bundled_agents, load_agent, scaffold_agent
from stumble.solvers.agents.resolving import ResolvedAgent, resolve_agent
from stumble.solvers.agents.running import AgentFailed, AgentResult, agent_submission, run_agent

__all__ = [
    "Agent",
    "AgentFailed",
    "AgentResult",
    "ResolvedAgent",
    "agent_submission",
    "bundled_agents",
    "load_agent",
    "resolve_agent",
    "run_agent",
    "scaffold_agent",
]
