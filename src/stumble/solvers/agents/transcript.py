"""Reads what an agent printed: its closing message, its usage, and whether it could work at all."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from stumble.core.trial import Usage
from stumble.grading.project.reports import json_or_lines, search
from stumble.providers import prices
from stumble.providers.entry import ModelEntry
from stumble.solvers.agents.manifest import Agent

_NO_SERVICE = re.compile(
    r"""rate.?limit(ed|.exceeded|.reached|.error|\W*$) | too.many.requests | usage.limit | overloaded
      | quota.(is.)?exceeded | exceeded.(your.)?(current.)?quota | insufficient.quota | resource.exhausted
      | credit.balance | (invalid|incorrect|missing|no).{0,3}api.?key | api.key.(is.)?(not.valid|invalid)
      | unauthori[sz]ed | not.logged.in | (authentication|login).(failed|error|required)
      | please.(run./?)?log.?in
      | (status|http|error|code)\W{1,3}(401|402|403|429|5\d\d)\b | ECONNREFUSED | ENOTFOUND | EAI_AGAIN""",
    re.I | re.X | re.M,
)
_OWN_LIMIT = re.compile(r"too long|context (window|length)|max\w*.(session.)?turns|loop detected", re.I)


def _last_lines(text: str, lines: int) -> str:
    return "\n".join(line[:1000] for line in text.strip().split("\n")[-lines:])


@dataclass(frozen=True)
class Printed:
    agent: Agent
    stdout: str
    stderr: str

    @cached_property
    def _events(self) -> list[Any]:
        data = json_or_lines(self.stdout)
        return data if isinstance(data, list) else [data]

    def value(self, query: str | None) -> Any:
        return search(query, self._events) if query else None

    def text(self, query: str | None) -> str:
        return value if isinstance(value := self.value(query), str) else ""

    def _number(self, query: str | None) -> Any:
        value = self.value(query)
        return value if type(value) in (int, float) and 0 <= value < 1e15 else None

    def usage(self, seconds: float) -> Usage:
        queries = self.agent.transcript
        counts = (queries.input_tokens, queries.cached_tokens, queries.output_tokens, queries.total_tokens)
        given, cached, made, total = (None if n is None else int(n) for n in map(self._number, counts))
        if made is None and total is not None and given is not None:
            made = max(total - given, 0)
        usage = Usage(given, cached, made, cost_usd=self._number(queries.cost_usd), seconds=seconds)
        return usage if usage.cost_usd is not None else replace(usage, cost_usd=self._priced(usage))

    def _priced(self, usage: Usage) -> float | None:
        model = self.text(self.agent.transcript.model) or self.agent.model
        if (
            not (self.agent.provider and model)
            or "," in model
            or None in (usage.input_tokens, usage.output_tokens)
        ):
            return None
        try:
            entry = ModelEntry(model=f"{self.agent.provider}/{model}")
        except ValueError:
            return None
        # One token of each kind is priced: the sum over many requests would earn a long request's rate.
        units = (Usage(1, 0, 0), Usage(1, 1, 0), Usage(0, 0, 1))
        cached = usage.cached_tokens or 0
        counts = ((usage.input_tokens or 0) - cached, cached, usage.output_tokens or 0)
        rates = [rate for unit in units if (rate := prices.cost(entry, unit)) is not None]
        return sum(rate * count for rate, count in zip(rates, counts, strict=True)) if rates else None

    def trouble(self, *, exit_code: int, stopped: bool, worked: bool) -> str | None:
        """Why the agent had no fair chance, if it had none. `worked` is whether it changed a file."""
        queries = self.agent.transcript
        if self.value(queries.refused) is True:
            return None
        if error := self.text(queries.error):
            return None if _OWN_LIMIT.search(error) else error
        if not (exit_code or stopped) and (worked or self.text(queries.text)):
            return None
        # A transcript of events quotes the task's own files and output, which may speak of anything.
        plain = "" if queries.error or stopped else _last_lines(self.stdout, 3)
        tail = f"{plain}\n{_last_lines(self.stderr, 12)}".strip()
        if line := next((line for line in tail.split("\n") if _NO_SERVICE.search(line)), None):
            return line.strip()
        if exit_code and not (stopped or worked):
            return f"it exited with code {exit_code} and changed nothing: {tail}"
        return None
