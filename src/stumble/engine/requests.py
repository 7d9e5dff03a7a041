"""Sends a solver's requests: within the budget, at its provider's pace, and again after a passing failure."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from itertools import count

import anyio

from stumble.core.errors import InfraError
from stumble.core.trial import Message, Reply
from stumble.engine.budget import Budget, Halted
from stumble.engine.gate import Gate
from stumble.engine.grid import Grid
from stumble.engine.kit import Say
from stumble.providers.base import ProviderDown, Rejected, Transient
from stumble.solvers.base import Solver
from stumble.solvers.model import ModelSolver

_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 60.0
_LONGEST_RETRY_AFTER = 900.0
_OUTAGE = 3
"""After this many requests in a row have outlasted their retries, the rest get one each."""
_HOPELESS = 5
"""A solver that has had this many requests rejected, and none answered, is asked no more."""

Send = Callable[[], Awaitable[Reply]]


class Requests:
    def __init__(self, grid: Grid, budget: Budget, say: Say, charge: Callable[[float], None]) -> None:
        """`charge` stores spend that no reply accounts for."""
        self.in_flight = 0
        self.halted: str | None = None
        self._grid, self._budget, self._say, self._charge = grid, budget, say, charge
        self._gates: dict[str, Gate] = {}
        self._answered: set[str] = set()
        self._rejections: Counter[str] = Counter()
        self._hopeless: dict[str, str] = {}

    def gate(self, solver: Solver) -> Gate:
        if solver.provider not in self._gates:
            self._gates[solver.provider] = Gate(1 if solver.provider == "local" else self._grid.parallel)
        return self._gates[solver.provider]

    async def ask(self, model: ModelSolver, messages: Sequence[Message]) -> Reply:
        """A request that belongs to no trial."""
        return await self.send(model, messages, lambda: model.send(messages))

    async def send(self, solver: Solver, messages: Sequence[Message], send: Send) -> Reply:
        """Nothing is awaited once the reply has arrived, so the caller stores it before any cancellation."""
        gate = self.gate(solver)
        for tries in count(1):
            try:
                return await self._send_once(solver, gate, messages, send)
            except Transient as failure:
                retries = min(self._grid.retries, 1) if gate.given_up >= _OUTAGE else self._grid.retries
                if tries > retries or (failure.retry_after or 0) > _LONGEST_RETRY_AFTER:
                    gate.given_up += 1
                    raise
                wait = _wait(failure, tries)
                if tries == 2 or wait > 10:
                    self._say(f"{solver.name}: {failure}; trying again in {wait:.0f} s")
                await anyio.sleep(wait)
        raise AssertionError

    async def _send_once(self, solver: Solver, gate: Gate, messages: Sequence[Message], send: Send) -> Reply:
        worst = (solver.worst_cost(messages) or 0.0) if self._budget.limit is not None else 0.0
        async with gate.slot() as token:
            await self._budget.reserve(worst)
            cost = 0.0
            self.in_flight += 1
            try:
                self._check_open(solver, gate)
                reply = await send()
                cost = worst if reply.usage.cost_usd is None else reply.usage.cost_usd
            except (Transient, Rejected, ProviderDown) as failure:
                self._note(failure, solver, gate, token)
                if isinstance(failure, Transient):
                    cost = worst if failure.cost_usd is None else failure.cost_usd
                if cost:
                    self._charge(cost)
                raise
            finally:
                self.in_flight -= 1
                self._budget.settle(worst, cost)
        if reply.usage.cost_usd is None and cost:
            self._charge(cost)
        gate.widen()
        self._answered.add(solver.name)
        return reply

    def _check_open(self, solver: Solver, gate: Gate) -> None:
        if self.halted:
            raise Halted(self.halted)
        if reason := gate.closed or self._hopeless.get(solver.name):
            raise InfraError(reason)

    def _note(self, failure: InfraError, solver: Solver, gate: Gate, token: int) -> None:
        if isinstance(failure, Transient) and failure.throttled:
            gate.narrow(token)
        elif isinstance(failure, ProviderDown) and not gate.closed:
            gate.closed = str(failure)
            self._say(f"Stopped asking {solver.provider}: {failure}")
        elif isinstance(failure, Rejected):
            self._rejections[solver.name] += 1
            if self._rejections[solver.name] == _HOPELESS and solver.name not in self._answered:
                self._hopeless[solver.name] = str(failure)
                self._say(f"Stopped asking {solver.name}: {failure}")


def _wait(failure: Transient, tries: int) -> float:
    if failure.retry_after is not None:
        return failure.retry_after + random.uniform(0.05, 0.1) * tries
    return min(_FIRST_WAIT * 2.0 ** (tries - 1), _LONGEST_BACKOFF) * random.uniform(0.5, 1)
