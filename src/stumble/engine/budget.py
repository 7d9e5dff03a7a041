"""A spending cap that counts requests in flight at the most that they can cost."""

import anyio

from stumble.core.errors import InfraError


class Halted(InfraError):
    """The trial was not given its turn. It stays pending."""


class Budget:
    def __init__(self, limit: float | None, spent: float) -> None:
        self.limit = limit
        self.spent = spent
        self._reserved: list[float] = []
        self._settled = anyio.Event()

    async def reserve(self, worst: float) -> None:
        """Wait until the request fits whatever those in flight turn out to cost."""
        while self.limit is not None and worst and self.spent + sum(self._reserved) + worst > self.limit:
            if not any(self._reserved):
                raise Halted(
                    f"the budget of ${self.limit:g} cannot cover another request, which could cost "
                    f"${worst:.4f}; raise --budget, or lower --max-tokens"
                )
            await self._settled.wait()
        self._reserved.append(worst)

    def settle(self, worst: float, cost: float) -> None:
        self._reserved.remove(worst)
        self.spent += cost
        self._settled.set()
        self._settled = anyio.Event()
