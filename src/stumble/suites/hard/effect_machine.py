"""Interpret a language with resumable effects."""

import sys
from dataclasses import dataclass

MODULUS = 10007


@dataclass
class Closure:
    name: str
    body: object
    scope: dict


@dataclass
class Continuation:
    frames: list


class Halt(Exception):
    pass


def parse(tokens):
    stack = [[]]
    for token in tokens:
        if token == "(":
            stack.append([])
        else:
            item = stack.pop() if token == ")" else int(token) if token.isdigit() else token
            stack[-1].append(item)
    return stack[0]


def show(value):
    return str(value) if isinstance(value, int) else "fn"


class Machine:
    """Frames never change, so a copy of a slice of the stack is a continuation.

    Each step returns (expression, scope) to evaluate next, or (value, None) to hand to the top frame.
    """

    def __init__(self, calls):
        self.calls = calls
        self.stack, self.out = [], []

    def innermost(self, kind, name):
        places = range(len(self.stack) - 1, -1, -1)
        return next((at for at in places if self.stack[at][:2] == (kind, name)), None)

    def cross(self, word, frames):
        self.out += [f"{word}:{frame[1]}" for frame in frames if frame[0] == "guard"]

    def perform(self, effect, value):
        at = self.innermost("handler", effect)
        if at is None and effect != "error":
            return self.perform("error", 5)
        if at is None:
            self.cross("out", reversed(self.stack))
            raise Halt(f"uncaught:{show(value)}")
        frames = self.stack[at:]
        del self.stack[at:]
        self.cross("out", reversed(frames))
        _, _, (kind, _, _, name, resume, body, _), scope = frames[0]
        continuation = Continuation(frames if kind == "deep" else frames[1:])
        return body, scope | {name: [value], resume: [continuation]}

    def call(self, function, argument):
        if isinstance(function, int):
            return self.perform("error", 3)
        if not self.calls:
            raise Halt("limit")
        self.calls -= 1
        if isinstance(function, Closure):
            return function.body, function.scope | {function.name: [argument]}
        self.stack += function.frames
        self.cross("in", function.frames)
        return argument, None

    def arithmetic(self, operator, left, right):
        if not (isinstance(left, int) and isinstance(right, int)):
            return self.perform("error", 1)
        if operator == "div":
            return (left // right, None) if right else self.perform("error", 2)
        return {"add": left + right, "sub": left - right, "mul": left * right}[operator] % MODULUS, None

    def start(self, expression, scope):
        match expression:
            case int():
                return expression, None
            case str():
                return scope[expression][0], None
            case ["fn", name, body]:
                return Closure(name, body, scope), None
            case ["get", name]:
                at = self.innermost("slot", name)
                return self.perform("error", 4) if at is None else (self.stack[at][2], None)
            case ["do", last]:
                return last, scope
            case ["guard", number, first]:
                self.out.append(f"in:{number}")
                self.stack.append(("guard", number))
            case ["deep" | "shallow", effect, first, *_]:
                self.stack.append(("handler", effect, expression, scope))
            case ["let" | "set" | "slot" | "put" | "perform", _, first, *_] | [_, first, *_]:
                self.stack.append(("first", expression, scope))
        return first, scope

    def after_first(self, expression, scope, value):
        match expression:
            case ["let", name, _, body]:
                return body, scope | {name: [value]}
            case ["set", name, _]:
                scope[name][0] = value
            case ["slot", name, _, body]:
                self.stack.append(("slot", name, value))
                return body, scope
            case ["put", name, _]:
                at = self.innermost("slot", name)
                if at is None:
                    return self.perform("error", 4)
                self.stack[at] = ("slot", name, value)
            case ["perform", effect, _]:
                return self.perform(effect, value)
            case ["do", _, *rest]:
                return ["do", *rest], scope
            case ["if", _, then, otherwise]:
                return otherwise if value == 0 else then, scope
            case ["print", _]:
                self.out.append(show(value))
            case [operator, _, second]:
                self.stack.append(("second", operator, value))
                return second, scope
        return value, None

    def finish(self, frame, value):
        match frame:
            case ("first", expression, scope):
                return self.after_first(expression, scope, value)
            case ("second", "call", function):
                return self.call(function, value)
            case ("second", operator, left):
                return self.arithmetic(operator, left, value)
            case ("handler", _, (_, _, _, name, _, _, result), scope):
                return result, scope | {name: [value]}
        self.cross("out", [frame])
        return value, None

    def run(self, item):
        scope = {}
        try:
            while scope is not None or self.stack:
                item, scope = (
                    self.finish(self.stack.pop(), item) if scope is None else self.start(item, scope)
                )
            ending = f"={show(item)}"
        except Halt as halt:
            ending = str(halt)
        return " ".join([*self.out, ending])


def solve(text: str) -> str:
    programs = (parse(line.replace("(", " ( ").replace(")", " ) ").split()) for line in text.splitlines())
    return "".join(Machine(calls).run(program) + "\n" for calls, program in programs)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
