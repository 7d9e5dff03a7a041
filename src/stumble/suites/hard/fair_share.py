"""Share out billions of coins down a tree."""

import sys
from dataclasses import dataclass, field

SCALE = 2500  # Unequal fractions with denominators up to 50 differ by more than 1 / SCALE.


@dataclass(eq=False)
class Account:
    parent: "Account | None"
    weight: int
    floor: int
    cap: int
    balance: int = 0
    children: list = field(default_factory=list)

    def room(self):
        """How many coins in a row it would stay open for; `need` and `spare` likewise for needy and flush."""
        own = max(0, self.cap - self.balance)
        return min(own, sum(child.room() for child in self.children)) if self.children else own

    def need(self):
        return min(self.room(), max(self.floor - self.balance, sum(child.need() for child in self.children)))

    def spare(self):
        own = max(0, self.balance - self.floor)
        return min(own, sum(child.spare() for child in self.children)) if self.children else own

    def above(self):
        return [self.parent, *self.parent.above()] if self.parent else []


def least(test, low, high):
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if test(middle) else (middle + 1, high)
    return low


def apportion(count, queues):
    """Deals coins to the least keys.

    A queue (first, step, weight, rank, most) has the keys (first + step * k) / weight for k below `most`.
    """

    def upto(level):
        return [
            min(most, max(0, ((level + 1) * weight - 1 - first * SCALE) // (step * SCALE) + 1))
            for first, step, weight, _, most in queues
        ]

    if count >= sum(queue[-1] for queue in queues):
        return [queue[-1] for queue in queues]
    low = min(first * SCALE // weight for first, _, weight, _, _ in queues)
    high = max((first + step * most) * SCALE // weight for first, step, weight, _, most in queues)
    level = least(lambda level: sum(upto(level)) >= count, low, high)
    shares, tied = upto(level - 1), upto(level)
    for at in sorted(range(len(queues)), key=lambda at: queues[at][3]):
        if sum(shares) < count:
            shares[at] = tied[at]
    return shares


def split(account, count):
    """Each child's part of a payment, or of a withdrawal if the count is negative."""
    children = account.children
    if count > 0:
        rows = [(2 * c.balance + 1, 2, c.weight, -c.weight, c.need(), c.room()) for c in children]
    else:
        rows = [(-c.balance, 1, c.weight, c.weight, c.spare(), c.balance) for c in children]
    urgent = apportion(abs(count), [row[:5] for row in rows])
    queues = [
        (first + step * done, step, weight, rank, most - done)
        for (first, step, weight, rank, _, most), done in zip(rows, urgent, strict=True)
    ]
    rest = apportion(abs(count) - sum(urgent), queues)
    return [(a + b) * (1 if count > 0 else -1) for a, b in zip(urgent, rest, strict=True)]


def move(account, count):
    if count:
        for child, part in zip(account.children, split(account, count), strict=True):
            move(child, part)
        account.balance += count


def coins_until(account, count):
    """How many coins the root must be paid for this account to get `count` more, or None."""
    if count > account.room():
        return None
    parent = account.parent
    if parent is None:
        return count
    at = parent.children.index(account)
    urgent = count <= account.need()
    # The last of the coins has this key, and each sibling gets those of its own that go before it.
    key, total = 2 * (account.balance + count) - 1, count
    for index, other in enumerate(parent.children):
        if index != at:
            loses_ties = (-other.weight, index) > (-account.weight, at)
            earlier = ((key * other.weight - loses_ties) // account.weight + 1) // 2 - other.balance
            low, high = (0, other.need()) if urgent else (other.need(), other.room())
            total += min(high, max(low, earlier))
    return coins_until(parent, total)


def solve(text: str) -> str:
    accounts, out = {"root": Account(None, 1, 0, 10**11)}, []
    for line in text.splitlines():
        match line.split():
            case ["account", name, parent, *numbers]:
                accounts[name] = Account(accounts[parent], *map(int, numbers))
                accounts[parent].children.append(accounts[name])
            case ["set", name, *numbers]:
                accounts[name].weight, accounts[name].floor, accounts[name].cap = map(int, numbers)
            case ["show"]:
                out.append(
                    " ".join(["balances", *(str(each.balance) for each in accounts.values() if each.parent)])
                )
            case ["when", name, goal]:
                lack = int(goal) - accounts[name].balance
                coins = coins_until(accounts[name], lack) if lack > 0 else 0
                out.append("never" if coins is None else f"after {coins}")
            case [verb, name, wanted]:
                account = accounts[name]
                rooms = [account.room(), *(max(0, each.cap - each.balance) for each in account.above())]
                count = min(int(wanted), *rooms) if verb == "pay" else -min(int(wanted), account.balance)
                move(account, count)
                for each in account.above():
                    each.balance += count
                out.append(f"{'paid' if verb == 'pay' else 'took'} {abs(count)}")
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
