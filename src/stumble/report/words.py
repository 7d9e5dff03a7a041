"""How figures and groups are written."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from stumble.analysis.intervals import Estimate, Interval

NOTATION = "Brackets hold 95% intervals, with the task as the unit."


class Placed(Protocol):
    @property
    def language(self) -> str | None: ...
    @property
    def mode(self) -> str | None: ...
    @property
    def context(self) -> str | None: ...


def number(value: float, unit: str) -> str:
    """Without its unit's sign."""
    if unit == "rate":  # only all reads as 100, and only none as 0
        return f"{min(max(100 * value, 1), 99):.0f}" if 1e-9 < value < 1 - 1e-9 else f"{100 * value:.0f}"
    if unit == "usd":
        return f"{value:,.2f}" if value >= 0.1 or not value else f"{value:.{4 if value >= 0.001 else 6}f}"
    return f"{value:,.{1 if unit == 'attempts' else 0}f}"


def amount(value: float | None, unit: str = "rate") -> str | None:
    if value is None:
        return None
    return "$" * (unit == "usd") + number(value, unit) + "%" * (unit == "rate")


def ranged(value: float | None, ci95: Interval | None, unit: str = "rate") -> str | None:
    if value is None or ci95 is None:
        return amount(value, unit)
    return f"{amount(value, unit)} ({number(ci95[0], unit)}-{number(ci95[1], unit)})"


def estimated(estimate: Estimate | None, unit: str = "rate", of: bool = False) -> str | None:
    if estimate is None:
        return None
    return f"{ranged(estimate.value, estimate.ci95, unit)}" + f" of {estimate.n:,}" * of


def signed(value: float, unit: str = "rate") -> str:
    size = number(abs(value), unit)
    return size if not size.strip("0.") else ("+" if value > 0 else "-") + size


def change(delta: float | None, ci95: Interval | None, unit: str = "rate") -> str | None:
    if delta is None:
        return None
    return signed(delta, unit) + (f" ({signed(ci95[0], unit)} to {signed(ci95[1], unit)})" if ci95 else "")


class Labels:
    """Names a group's setting by its language, and by whatever else tells it from the others."""

    def __init__(self, groups: Sequence[Placed]) -> None:
        self._modes = len({group.mode for group in groups}) > 1
        contexts: dict[str | None, set[str | None]] = {}
        for group in groups:
            contexts.setdefault(group.language, set()).add(group.context)
        self._varied = {language for language, names in contexts.items() if len(names) > 1}

    def __call__(self, group: Placed) -> str:
        variant = getattr(group, "variant", "")
        parts = (
            group.language,
            group.mode if self._modes else None,
            f"context {group.context}" if group.language in self._varied else None,
            f"run {variant}" if variant else None,
        )
        return ", ".join(part for part in parts if part)


def listed(items: Iterable[str], most: int) -> str:
    every = list(items)
    return ", ".join(every[:most]) + (f" and {len(every) - most:,} more" if len(every) > most else "")
