"""List the best journeys by time and fare."""

import sys
from collections import defaultdict


def read_trip(name, extra, *words):
    calls = [(*word.rstrip("+-").split("@"), word[-1]) for word in words]
    for at, (start, on, mark) in enumerate(calls):
        for end, off, other in calls[at + 1 :]:
            if mark != "-" and other != "+":
                yield start, (name, int(on), int(off), end, int(extra))


class Network:
    def __init__(self, price, valid, change):
        self.price, self.valid, self.change = price, valid, change
        self.rides, self.walks = defaultdict(list), defaultdict(dict)

    def extensions(self, state, label):
        stop, time, expiry, paid_extra, fare = state
        lateness, walked, legs = label
        for start, walk in [(stop, 0), *self.walks[stop].items()]:
            ready = time + (walk or (self.change if legs else 0))
            for name, on, off, end, extra in self.rides[start]:
                if on < ready:
                    continue
                cost = fare + (extra if walk or extra > paid_extra else 0)
                longer = (lateness if legs else walk - on, walked + walk, (*legs, (name, on, off)))
                yield (end, off, on + self.valid, extra, cost + self.price), longer
                if off <= expiry:
                    yield (end, off, expiry, extra, cost), longer

    def journeys(self, origin, goal, time, most):
        """Yields (arrival, fare, -departure, rides, walking, legs), for the best label of each state."""
        layer = {(origin, time, -1, 0, 0): (0, 0, ())}
        for count in range(most):
            following = {}
            for state, label in layer.items():
                for reached, longer in self.extensions(state, label):
                    following[reached] = min(longer, following.get(reached, longer))
            layer = following
            for (stop, off, _, _, fare), (lateness, walked, legs) in layer.items():
                walk = 0 if stop == goal else self.walks[stop].get(goal)
                if walk is not None:
                    yield off + walk, fare, lateness, count, walked + walk, legs

    def query(self, origin, goal, time, most):
        kept = []
        for journey in sorted(self.journeys(origin, goal, int(time), int(most))):
            if not kept or journey[1] < kept[-1][1]:
                kept.append(journey)
        yield f"options {len(kept)}"
        for arrival, fare, lateness, _, _, legs in kept:
            yield " ".join(
                [f"{-lateness} {arrival} {fare}", *(f"{name}:{on}-{off}" for name, on, off in legs)]
            )


def solve(text: str) -> str:
    first, *lines = text.splitlines()
    network, out = Network(*map(int, first.split())), []
    for line in lines:
        match line.split():
            case ["trip", *words]:
                for start, ride in read_trip(*words):
                    network.rides[start].append(ride)
            case ["walk", one, other, minutes]:
                network.walks[one][other] = network.walks[other][one] = int(minutes)
            case ["query", *words]:
                out += network.query(*words)
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
