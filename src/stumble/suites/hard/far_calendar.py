"""Answer far-off questions about recurring dates."""

import sys
from bisect import bisect_left
from functools import cache
from itertools import groupby, pairwise

ENDLESS = 10**18


def signed(place, total):
    """A place counted from 0, as its numbers from the start and from the end."""
    return {str(place + 1), str(place - total)}


class Calendar:
    def __init__(self, lengths, leap, off):
        self.years, leap_month, self.week = leap
        self.months, self.off = len(lengths), set(off)
        self.dates = []
        for year in range(self.years):
            for month, length in enumerate(lengths, 1):
                days = length + (year == 0 and month == leap_month)
                self.dates += [(year, month, day, days) for day in range(1, days + 1)]

    def number(self, text):
        year, month, day = map(int, text.split("-"))
        cycles, year = divmod(year, self.years)
        return cycles * len(self.dates) + bisect_left(self.dates, (year, month, day))

    def date(self, number):
        cycles, at = divmod(number, len(self.dates))
        year, *rest = self.dates[at]
        return cycles * self.years + year, *rest

    def period(self, unit, number):
        year, month, _, _ = self.date(number)
        return {"week": number // self.week, "month": year * self.months + month, "year": year}[unit]

    def passes(self, number, options):
        _, month, day, days = self.date(number)
        weekday, before = number % self.week, (day - 1) // self.week
        ordinals = signed(before, before + 1 + (days - day) // self.week)
        names = {
            "months": {str(month)},
            "days": signed(day - 1, days),
            "weekdays": {str(weekday), *(f"{weekday}#{ordinal}" for ordinal in ordinals)},
        }
        return all(names[key].intersection(options[key]) for key in names if key in options)

    def working(self, number, step):
        while self.off & {str(number % self.week), "{1}-{2}".format(*self.date(number))}:
            number += step
        return number

    def roll(self, number, way):
        if way is None:
            return number
        later = self.working(number, 1)
        if way == "next" or (way == "stay" and self.period("month", later) == self.period("month", number)):
            return later
        return self.working(number, -1)


class Cycle:
    """The days whose remainder modulo the length is listed."""

    def __init__(self, length, remainders):
        self.length, self.remainders = length, sorted(remainders)

    def before(self, day):
        return day // self.length * len(self.remainders) + bisect_left(self.remainders, day % self.length)

    def nth(self, first, count):
        cycles, at = divmod(self.before(first) + count - 1, len(self.remainders))
        return cycles * self.length + self.remainders[at]


def read_rule(calendar, unit, every, start, *words):
    """A rule is a cycle cut to [low, high), since rolling never changes the order of two days."""
    options = {key: value.split(",") for key, value in (word.split("=") for word in words)}
    every, start, way = int(every), calendar.number(start), options.get("roll", [None])[0]
    length, chosen = len(calendar.dates) * calendar.week * every, []
    origin = calendar.period(unit, start)
    for period, numbers in groupby(range(length), lambda number: calendar.period(unit, number)):
        if (period - origin) % every == 0:
            days = [number for number in numbers if calendar.passes(number, options)]
            picks = options.get("pick")
            chosen += [day for at, day in enumerate(days) if not picks or signed(at, len(days)) & set(picks)]
    if not chosen:
        return []
    low = calendar.roll(Cycle(length, chosen).nth(start, 1), way)
    cycle = Cycle(length, {calendar.roll(day, way) % length for day in chosen})
    return [(cycle, low, cycle.nth(low, int(options["count"][0])) + 1 if "count" in options else ENDLESS)]


def solve(text: str) -> str:
    lengths, leap, off, *commands = (line.split() for line in text.splitlines())
    calendar = Calendar([int(word) for word in lengths], map(int, leap), off[1:])
    length = len(calendar.dates) * calendar.week * 12
    rules, out = [], []

    @cache
    def combined(active):
        days = set()
        for verb, cycle in active:
            own = {shift + day for shift in range(0, length, cycle.length) for day in cycle.remainders}
            days = days | own if verb == "add" else days - own
        return Cycle(length, days)

    def stretches(first, stop):
        edges = {first, stop, *(edge for _, _, *ends in rules for edge in ends if first < edge < stop)}
        for low, high in pairwise(sorted(edges)):
            cycle = combined(tuple(rule[:2] for rule in rules if rule[2] <= low < rule[3]))
            yield cycle, low, cycle.before(high) - cycle.before(low)

    def nth(first, count):
        for cycle, low, total in stretches(first, ENDLESS):
            if count <= total:
                return "{}-{}-{}".format(*calendar.date(cycle.nth(low, count)))
            count -= total
        return "never"

    for verb, *words in commands:
        if verb == "nth":
            out.append(nth(calendar.number(words[0]), int(words[1])))
        elif verb == "between":
            first, last = map(calendar.number, words)
            out.append(sum(total for _, _, total in stretches(first, last + 1)))
        else:
            rules += [(verb, *rule) for rule in read_rule(calendar, *words)]
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
