from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Charge:
    label: str
    cents: int


def line(label: str, cents: int, width: int) -> str:
    units, rest = divmod(abs(cents), 100)
    price = f"{'-' if cents < 0 else ''}{units}.{rest:02}"
    return label + "." * max(width - len(label) - len(price), 1) + price


def print_receipt(charges: list[Charge], width: int) -> None:
    for charge in charges:
        print(line(charge.label, charge.cents, width))
    print("-" * width)
    print(line("TOTAL", sum(charge.cents for charge in charges), width))
