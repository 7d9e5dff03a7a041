"""Match orders with icebergs, stops and rollback."""

import sys
from copy import copy
from dataclasses import dataclass


@dataclass
class Order:
    name: str
    side: str
    owner: str
    price: int
    left: int
    peak: int | None = None
    min: int = 0
    ioc: bool = False
    stop: int | None = None
    group: int | None = None
    state: str = "waiting"
    slice: int = 0
    stamp: int = 0


class Exchange:
    def __init__(self):
        self.live = {}
        self.clock = 0
        self.out = []

    def to_back(self, order, state):
        self.clock += 1
        order.state, order.stamp = state, self.clock
        order.slice = min(order.peak or order.left, order.left)

    def resting(self, side):
        orders = [order for order in self.live.values() if (order.state, order.side) == ("resting", side)]
        return sorted(orders, key=lambda order: (-order.price if side == "buy" else order.price, order.stamp))

    def counterpart(self, order):
        if order.side == "buy":
            return next((other for other in self.resting("sell") if other.price <= order.price), None)
        return next((other for other in self.resting("buy") if other.price >= order.price), None)

    def cancel(self, name):
        del self.live[name]
        self.out.append(f"cancel {name}")

    def trade(self, order, other):
        amount = min(order.left, other.slice)
        self.out.append(f"trade {order.name} {other.name} {amount} {other.price}")
        order.left -= amount
        other.left -= amount
        other.slice -= amount
        if other.left and not other.slice:
            other.peak *= 2
            self.to_back(other, "resting")
        for third in list(self.live.values()):
            if third is order or third is other:
                continue
            if third.group and third.group in (order.group, other.group):
                self.cancel(third.name)
            elif third.state == "waiting" and (
                third.stop <= other.price if third.side == "buy" else third.stop >= other.price
            ):
                self.to_back(third, "queued")
        return amount

    def wash(self, order, other):
        amount = min(order.left, other.left)
        self.out.append(f"wash {order.name} {other.name} {amount}")
        order.left -= amount
        other.left -= amount
        other.slice = min(other.slice, other.left)

    def execute(self, order):
        saved = {name: copy(each) for name, each in self.live.items()} if order.min else None
        printed = len(self.out)
        traded = 0
        while order.left and (other := self.counterpart(order)):
            if other.owner == order.owner:
                self.wash(order, other)
            else:
                traded += self.trade(order, other)
            if not other.left:
                del self.live[other.name]
        if traded < order.min:
            self.live = saved
            self.out[printed:] = [f"kill {order.name}"]
        elif order.left and not order.ioc:
            order.min = 0
            self.to_back(order, "resting")
            self.out.append(f"rest {order.name} {order.left}")
            return
        elif order.left:
            self.out.append(f"expire {order.name} {order.left}")
        del self.live[order.name]

    def place(self, side, name, owner, price, quantity, *options):
        pairs = (option.partition("=") for option in options)
        settings = {key: int(value) if value else True for key, _, value in pairs}
        order = self.live[name] = Order(name, side, owner, int(price), int(quantity), **settings)
        if order.stop is None:
            self.execute(order)

    def amend(self, order, price, quantity):
        self.out.append(f"amend {order.name}")
        stays = price == order.price and quantity <= order.left
        order.price, order.left, order.slice = price, quantity, min(order.slice, quantity)
        if order.state == "resting" and not stays:
            self.execute(order)

    def command(self, verb, *words):
        if verb in ("buy", "sell"):
            self.place(verb, *words)
        elif verb == "book":
            for title, side in (("bids", "buy"), ("asks", "sell")):
                rows = [f"{o.name}:{o.price}:{o.slice}/{o.left}" for o in self.resting(side)]
                self.out.append(" ".join([title, *rows]))
        elif words[0] not in self.live:
            self.out.append(f"unknown {words[0]}")
        elif verb == "cancel":
            self.cancel(words[0])
        else:
            self.amend(self.live[words[0]], int(words[1]), int(words[2]))
        while queued := [order for order in self.live.values() if order.state == "queued"]:
            first = min(queued, key=lambda order: order.stamp)
            self.out.append(f"trigger {first.name}")
            self.execute(first)


def solve(text: str) -> str:
    exchange = Exchange()
    for line in text.splitlines():
        exchange.command(*line.split())
    return "".join(f"{line}\n" for line in exchange.out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
