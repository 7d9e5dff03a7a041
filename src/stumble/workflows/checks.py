"""The result of `validate` and `preflight`: a list of things that were checked."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Check:
    subject: str
    name: str
    status: Literal["ok", "failed", "note"]
    """A note is something that was not or could not be proven. It fails nothing."""
    detail: str = ""


def check(subject: str, name: str, ok: bool, detail: str = "") -> Check:
    return Check(subject, name, "ok" if ok else "failed", detail)


@dataclass(frozen=True)
class Checked:
    checks: tuple[Check, ...]

    @property
    def ok(self) -> bool:
        return all(item.status != "failed" for item in self.checks)
