"""Restate gains under wash sales and backdated trades."""

import sys
from dataclasses import dataclass, replace

ORDERS = {"fifo": lambda run: run.start, "lifo": lambda run: -run.start, "hifo": lambda run: -run.basis}


@dataclass(frozen=True)
class Trade:
    name: str
    day: int
    quantity: int
    amount: int
    method: str = ""


@dataclass(order=True)
class Run:
    """Consecutive shares of one buy that are alike. Runs sort in purchase order."""

    buy: int
    first: int
    count: int
    basis: int
    start: int
    replaced: bool = False


class Oversold(Exception):
    pass


def take(run, count):
    """Splits off and returns the run's first shares, at most `count`."""
    front = replace(run, count=min(count, run.count))
    run.first += front.count
    run.count -= front.count
    return front


def portions(trade):
    each, extra = divmod(trade.amount, trade.quantity)
    return (extra, each + 1), (trade.quantity - extra, each)


def pick(runs, index, sale):
    held = sorted((run for run in runs if run.buy < index), key=ORDERS[sale.method])
    sold = []
    for count, price in portions(sale):
        for run in held:
            if count and run.count:
                part = take(run, count)
                count -= part.count
                sold.append((part, price - part.basis))
        if count:
            raise Oversold(sale.name)
    return sold


def sell(trades, runs, index):
    sale = trades[index]
    sold = pick(runs, index, sale)
    spare = [run for run in runs if not run.replaced and abs(trades[run.buy].day - sale.day) <= 30]
    short = long = washed = 0
    for part, result in sold:
        age = sale.day - part.start
        for run in spare if result < 0 else ():
            if part.count and run.count and run.buy != part.buy:
                heir = take(run, part.count)
                heir.basis, heir.start, heir.replaced = heir.basis - result, heir.start - age, True
                runs.append(heir)
                part.count -= heir.count
                washed -= result * heir.count
        if age > 365:
            long += result * part.count
        else:
            short += result * part.count
    runs[:] = sorted(run for run in runs if run.count)
    return short, long, washed


def replay(entered, last_day):
    trades = sorted(entered, key=lambda trade: trade.day)
    runs = []
    for index, trade in enumerate(trades):
        if not trade.method:
            (extra, dear), (rest, cheap) = portions(trade)
            runs += [Run(index, 0, extra, dear, trade.day), Run(index, extra, rest, cheap, trade.day)]
    figures = {
        trade.name: sell(trades, runs, index)
        for index, trade in enumerate(trades)
        if trade.method and trade.day <= last_day
    }
    return figures, [
        (trades[run.buy].name, run) for run in runs if run.count and trades[run.buy].day <= last_day
    ]


def lots(held):
    merged = []
    for name, run in held:
        look = (name, run.basis, run.start)
        merged.append((look, run.count + (merged.pop()[1] if merged and merged[-1][0] == look else 0)))
    return " ".join(["lots", *(f"{name}:{count}:{basis}:{start}" for (name, basis, start), count in merged)])


def solve(text: str) -> str:
    ledger, figures, out = [], {}, []
    for line in text.splitlines():
        verb, name, *words = line.split()
        if verb == "lots":
            out.append(lots(replay(ledger, int(name))[1]))
            continue
        changed = [trade for trade in ledger if trade.name != name]
        if verb != "void":
            changed.append(Trade(name, *map(int, words[:3]), *words[3:]))
        elif changed == ledger:
            out.append(f"unknown {name}")
            continue
        try:
            latest, _ = replay(changed, 2000)
        except Oversold as sale:
            out.append(f"refused {sale}")
            continue
        out.append("ok")
        out += [
            " ".join(map(str, (sale, *sums))) for sale, sums in latest.items() if figures.get(sale) != sums
        ]
        ledger, figures = changed, latest
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
