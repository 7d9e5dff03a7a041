"""Every figure, as one column of counts over another."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np

from stumble.analysis import intervals
from stumble.analysis.intervals import Estimate, Values
from stumble.analysis.sheets import Sheet
from stumble.core.errors import unknown

_USUAL_K = (1, 2, 3, 4, 5, 10, 20, 25, 50, 100, 200, 500, 1000)


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    top: str
    bottom: str = "trials"
    unit: str = "rate"
    """`rate`, `attempts`, `tokens` or `usd`."""
    higher_is_better: bool = True
    needs: str = "trials"
    """A column that is all zeros where the figure has no meaning."""
    k: int | None = None
    """Set for pass@k, which is a mean over tasks."""

    def parts(self, sheet: Sheet) -> tuple[Values, Values]:
        """Each task's numerator and denominator."""
        top, bottom = sheet[self.top], sheet[self.bottom]
        if self.k:
            chances = [
                _pass_chance(round(n), round(c), self.k)
                for n, c in zip(bottom.tolist(), top.tolist(), strict=True)
            ]
            return np.array(chances), (bottom >= self.k).astype(float)
        return (top, bottom) if sheet[self.needs].any() else (top * 0, bottom * 0)

    def estimate(self, sheet: Sheet) -> Estimate | None:
        top, bottom = self.parts(sheet)
        if self.unit != "rate":
            return intervals.mean(top, bottom, least=float(self.unit == "attempts"))
        # A task's samples tell as much as the number of whole sets of k among them.
        return intervals.rate(top, bottom, (sheet[self.bottom] // (self.k or 1)).sum())


@lru_cache(maxsize=4096)
def _pass_chance(samples: int, passes: int, k: int) -> float:
    """The unbiased estimate that one of k samples passes."""
    return 1 - comb(samples - passes, k) / comb(samples, k) if samples >= k else 0.0


def pass_at(k: int) -> Metric:
    return Metric(f"pass_at_{k}", f"pass@{k}", "first_solved", k=k)


def pass_metrics(sheet: Sheet) -> list[Metric]:
    """pass@k for the usual k, as far as every scored task has the samples."""
    fewest = round(min(sheet["trials"][sheet["trials"] > 0], default=1))
    return [pass_at(k) for k in sorted({k for k in (*_USUAL_K, fewest) if k <= fewest})]


def _gate(name: str, label: str) -> Metric:
    return Metric(name, label, name, higher_is_better=False, needs="has_verify")


SOLVED = Metric("solved_rate", "solved", "solved")
METRICS = {
    metric.name: metric
    for metric in (
        SOLVED,
        Metric("check_at_1", "check@1", "checked", "checkable", needs="has_check"),
        Metric("verify_at_1", "verify@1", "verified", needs="has_verify"),
        _gate("verified_trivially", "on a trivial contract"),
        Metric("fix_at_1", "fix@1", "fixed", "retried"),
        Metric("run_correct", "run correct", "checked_solved", "checked"),
        Metric("refusal_rate", "refused", "refused", higher_is_better=False),
        _gate("verified_but_wrong", "verified but wrong"),
        _gate("caught_by_contract", "caught by its contract"),
        _gate("unverified_but_correct", "unverified but correct"),
        Metric(
            "mean_attempts_to_green", "attempts to green", "attempts_to_green", "solved", "attempts", False
        ),
        Metric(
            "output_tokens_per_success",
            "tokens per success",
            "tokens_to_green",
            "green_with_tokens",
            "tokens",
            False,
        ),
        Metric("cost_per_success", "cost per success", "cost", "priced_solved", "usd", False),
        Metric("cost_per_trial", "cost per trial", "cost", "priced", "usd", False),
    )
}
_ALIASES = {"solved": "solved_rate", "pass_at_k": "pass_at_1", "cost_usd": "cost_per_trial"}


def metric_named(given: str) -> Metric:
    """`fix_at_1`, which may be spelt `fix@1`."""
    name = given.replace("@", "_at_").replace("-", "_")
    name = _ALIASES.get(name, name)
    if found := re.fullmatch(r"pass_at_([1-9]\d{0,5})", name):
        return pass_at(int(found[1]))
    if name not in METRICS:
        known = [*METRICS, "pass_at_1"]
        raise unknown("metric", given, known, f"The metrics are {', '.join(known)} (or any k).")
    return METRICS[name]
