"""Run a statechart with parallel regions and history."""

import sys
from dataclasses import dataclass, field

STEPS = 12


@dataclass(eq=False)
class State:
    name: str
    kind: str
    defers: list
    above: list
    order: tuple
    children: list = field(default_factory=list)
    memory: "State | None" = None


@dataclass(eq=False)
class Transition:
    source: State
    event: str
    guard: str
    target: State | None
    stars: int
    actions: list

    def scope(self):
        return next(
            state for state in self.source.above if state.kind == "one" and state in self.target.above
        )


def in_order(states):
    return sorted(states, key=lambda state: state.order)


def descend(state, target, stars):
    """The states entered below this one."""
    chosen = state.children
    if state.kind == "one":
        recalls = (stars and state is target) or (stars == 2 and target in state.above)
        chosen = [child for child in chosen if child is target or child in target.above]
        chosen = chosen or [state.memory if recalls and state.memory else state.children[0]]
    return [each for child in chosen for each in (child, *descend(child, target, stars))]


class Chart:
    def __init__(self):
        self.states, self.transitions = {}, []
        self.active = set()
        self.queue, self.deferred, self.log = [], [], []
        self.counter = 0

    def declare(self, name, parent, kind, *defers):
        parent = self.states.get(parent)
        above, order = (
            ([parent, *parent.above], (*parent.order, len(parent.children))) if parent else ([], ())
        )
        self.states[name] = State(name, kind, defers, above, order)
        if parent:
            parent.children.append(self.states[name])

    def connect(self, source, event, guard, target, *actions):
        goal = self.states.get(target.rstrip("*"))
        self.transitions.append(
            Transition(self.states[source], event, guard, goal, target.count("*"), actions)
        )

    def holds(self, guard):
        if guard[0] == "<":
            return self.counter < int(guard[1:])
        return guard == "-" or (self.states[guard[1:]] in self.active) == (guard[0] == "+")

    def complete(self, state):
        if state.kind == "all":
            return all(map(self.complete, state.children))
        return any(child.kind == "final" and child in self.active for child in state.children)

    def select(self, event):
        """Maps each selected transition to its exit set."""
        candidates = [t for t in self.transitions if t.event == event and t.source in self.active]
        selected = {}
        for each in sorted(candidates, key=lambda each: (len(each.source.order), each.source.order)):
            exits = {state for state in self.active if each.target and each.scope() in state.above}
            claimed = exits | {each.source}
            if self.holds(each.guard) and not any(claimed & (s | {t.source}) for t, s in selected.items()):
                selected[each] = exits
        return selected

    def enter(self, states):
        self.active.update(states)
        self.log += [f"+{state.name}" for state in in_order(states)]
        touched = in_order({above for state in states for above in state.above})
        self.queue += [f"done.{state.name}" for state in reversed(touched) if self.complete(state)]

    def step(self, event):
        selected = self.select(event)
        exits = in_order(set().union(*selected.values()))
        for state in reversed(exits):
            self.log.append(f"-{state.name}")
            self.active.remove(state)
            if state.above[0] in exits:
                state.above[0].memory = state
        for action in (action for each in selected for action in each.actions):
            if action[0] == "^":
                self.queue.append(action[1:])
            else:
                self.counter = self.counter + 1 if action == "inc" else 0
        self.enter([state for t in selected if t.target for state in descend(t.scope(), t.target, t.stars)])
        if exits:
            self.queue, self.deferred = self.deferred + self.queue, []
        return bool(selected)

    def advance(self):
        """Goes on until a step is not idle, and says whether one was."""
        if self.step("-"):
            return True
        while self.queue:
            event = self.queue.pop(0)
            if self.step(event):
                return True
            if any(event in state.defers for state in self.active):
                self.deferred.append(event)
        return False

    def settle(self):
        if all(self.advance() for _ in range(STEPS)):
            self.log.append("stuck")
            self.queue = []
        log, self.log = self.log, []
        return " ".join([*log, f"={self.counter}", *(f"~{event}" for event in self.deferred)])


def solve(text: str) -> str:
    chart, events = Chart(), []
    for line in text.splitlines():
        verb, *words = line.split()
        {"state": chart.declare, "on": chart.connect, "send": events.append}[verb](*words)
    root = next(iter(chart.states.values()))
    chart.enter([root, *descend(root, root, 0)])
    out = [chart.settle()]
    for event in events:
        chart.queue.append(event)
        out.append(chart.settle())
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
