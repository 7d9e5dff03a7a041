"""Count a ranked election under quotas for groups."""

import sys
from itertools import combinations


class Count:
    def __init__(self, size, seats, limits, ballots):
        self.seats = seats
        self.piles = {name: [] for name in "ABCDEFGHI"[:size]}
        self.history = {name: [] for name in self.piles}
        self.elected = []
        self.outcomes = [
            set(chosen)
            for chosen in combinations(self.piles, seats)
            if all(int(low) <= len(set(chosen) & set(names)) <= int(high) for names, low, high in limits)
        ]
        self.deal([(int(papers), ranking, 1000) for papers, ranking in ballots])

    def next_choices(self, ranking):
        levels = ([name for name in level if name in self.piles] for level in ranking.split(">"))
        return next(filter(None, levels), [])

    def deal(self, parcels):
        for papers, ranking, value in parcels:
            names = self.next_choices(ranking)
            for name in names:
                self.piles[name].append((papers, ranking, value // len(names)))

    def without(self, names):
        return [outcome for outcome in self.outcomes if outcome.isdisjoint(names)]

    def exclude(self, names):
        self.outcomes = self.without(names)
        self.deal([parcel for name in names for parcel in self.piles.pop(name)])

    def elect(self, name, quota):
        self.elected.append(name)
        self.outcomes = [outcome for outcome in self.outcomes if name in outcome]
        pile = self.piles.pop(name)
        live = [parcel for parcel in pile if self.next_choices(parcel[1])]
        surplus, total = worth(pile) - quota, worth(live)
        if total > surplus:
            live = [(papers, ranking, value * surplus // total) for papers, ranking, value in live]
        self.deal(live)

    def losers(self, ranked, tallies):
        for cut in range(1, len(ranked)):
            tail = ranked[cut:]
            if sum(tallies[name] for name in tail) < tallies[ranked[cut - 1]] and self.without(tail):
                return tail
        return [name for name in ranked if self.without(name)][-1:]

    def decide(self, tallies, quota):
        for name, tally in tallies.items():
            self.history[name].insert(0, -tally)
        ranked = sorted(tallies, key=self.history.get)
        if barred := [name for name in ranked if not any(name in outcome for outcome in self.outcomes)]:
            self.exclude(barred)
            return "barred", barred
        if tallies[ranked[0]] >= quota:
            self.elect(ranked[0], quota)
            return "elected", ranked[:1]
        if losers := self.losers(ranked, tallies):
            self.exclude(losers)
            return "excluded", losers
        self.elected += ranked
        return "seated", ranked

    def run(self):
        if not self.outcomes:
            yield "impossible"
            return
        number = 0
        while len(self.elected) < self.seats:
            number += 1
            tallies = {name: worth(pile) for name, pile in self.piles.items()}
            quota = sum(tallies.values()) // (self.seats - len(self.elected) + 1) + 1
            yield " ".join([f"round {number} quota {quota}", *(f"{name}={n}" for name, n in tallies.items())])
            verb, names = self.decide(tallies, quota)
            yield f"{verb} {''.join(names)}"
        yield f"winners {''.join(self.elected)}"


def worth(parcels):
    return sum(papers * value for papers, _, value in parcels)


def solve(text: str) -> str:
    out = []
    for election in text.split("election")[1:]:
        header, *rows = (line.split() for line in election.splitlines())
        limits, ballots = ([row[1:] for row in rows if row[0] == kind] for kind in ("limit", "ballot"))
        out += Count(*map(int, header), limits, ballots).run()
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
