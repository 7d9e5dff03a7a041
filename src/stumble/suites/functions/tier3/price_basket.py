from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Purchase:
    product: str
    cents: int
    quantity: int


@dataclass
class PercentOff:
    percent: int


@dataclass
class CentsOff:
    amount: int
    threshold: int


@dataclass
class ThirdFree:
    product: str


Coupon = PercentOff | CentsOff | ThirdFree


def price_basket(basket: list[Purchase], coupon: Coupon | None) -> int:
    subtotal = sum(purchase.cents * purchase.quantity for purchase in basket)
    match coupon:
        case PercentOff(percent):
            return subtotal - subtotal * percent // 100
        case CentsOff(amount, threshold) if subtotal >= threshold:
            return max(subtotal - amount, 0)
        case ThirdFree(product):
            return subtotal - sum(p.quantity // 3 * p.cents for p in basket if p.product == product)
        case _:
            return subtotal
