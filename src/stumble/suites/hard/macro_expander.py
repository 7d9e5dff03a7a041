"""Expand macros with delimited arguments."""

import sys

EXPANDABLE = {("primitive", letter) for letter in "ANCI"}
BRACES = {"{": 1, "}": -1}


class Stop(Exception):
    pass


class Input:
    def __init__(self, tokens):
        self.rest = tokens[::-1]

    def push(self, tokens):
        self.rest += tokens[::-1]

    def token(self):
        if not self.rest:
            raise Stop("<runaway>")
        return self.rest.pop()

    def item(self):
        tokens = [self.token()]
        depth = BRACES.get(tokens[0], 0)
        if depth < 0:
            raise Stop("<runaway>")
        while depth:
            tokens.append(self.token())
            depth += BRACES.get(tokens[-1], 0)
        return tokens

    def skip(self, tokens):
        start = max(0, len(self.rest) - len(tokens))
        found = self.rest[start:] == tokens[::-1]
        if found:
            del self.rest[start:]
        return found

    def argument(self, delimiter=()):
        if not delimiter:
            return content(self.item())
        items = []
        while not self.skip(delimiter):
            items.append(self.item())
        return content(items[0]) if len(items) == 1 else [token for item in items for token in item]


def content(item):
    return item[1:-1] if item[0] == "{" else item


def balanced(tokens):
    depth = 0
    for token in tokens:
        depth += BRACES.get(token, 0)
        if depth < 0:
            return False
    return not depth


def tokenize(text):
    chars = iter(text)
    return [char + next(chars) if char == "\\" else char for char in chars]


def substitute(body, arguments):
    meanings = {str(number): argument for number, argument in enumerate(arguments, 1)} | {"#": ["#"]}
    source, result = Input(body), []
    while source.rest:
        token = source.token()
        result += (
            meanings[source.token()]
            if token == "#" and source.rest and source.rest[-1] in meanings
            else [token]
        )
    return result


class Expander:
    def __init__(self):
        self.scopes = [{"\\" + letter: ("primitive", letter) for letter in "DEGLANCI"}]
        self.fuel = 100
        self.out = []

    def meaning(self, token):
        return self.scopes[-1].get(token, ("undefined",)) if len(token) == 2 else ("char", token)

    def expandable(self, token):
        return self.meaning(token)[0] == "macro" or self.meaning(token) in EXPANDABLE

    def call(self, pattern, body, source):
        if not self.fuel:
            raise Stop("<limit>")
        self.fuel -= 1
        prefix, *delimiters = map(tokenize, "".join(pattern).split("#"))
        if not source.skip(prefix):
            self.out.append("<mismatch>")
            return []
        result = substitute(body, [source.argument(delimiter) for delimiter in delimiters])
        if len(result) > 200:
            raise Stop("<limit>")
        return result

    def expand(self, token, source):
        match self.meaning(token):
            case ("macro", pattern, body):
                source.push(self.call(pattern, body, source))
            case (_, "A"):
                first, second = source.token(), source.token()
                if self.expandable(second):
                    self.expand(second, source)
                else:
                    source.push([second])
                source.push([first])
            case (_, "N"):
                source.token()
            case (_, "C"):
                letters = [kept for kept in self.expand_fully(source.argument()) if kept.isalpha()]
                source.push(["\\" + letter for letter in letters[-1:]])
            case (_, "I"):
                first, second, same, different = [source.argument() for _ in range(4)]
                equal = list(map(self.meaning, first)) == list(map(self.meaning, second))
                source.push(same if equal else different)

    def expand_fully(self, tokens):
        source, kept = Input(tokens), []
        while source.rest:
            token = source.token()
            if self.meaning(token) == ("primitive", "N"):
                kept.append(source.token())
            elif self.expandable(token):
                self.expand(token, source)
            else:
                kept.append(token)
        return kept

    def define(self, primitive, source):
        name = source.token()
        if primitive == "L":
            other = source.token()
            meaning, valid = self.meaning(other), other not in BRACES
        else:
            pattern = []
            while (token := source.token()) != "{":
                pattern.append(token)
            source.push(["{"])
            body = self.expand_fully(source.argument()) if primitive == "E" else source.argument()
            meaning, valid = ("macro", pattern, body), "}" not in pattern and balanced(body)
        if len(name) == 1 or not valid:
            raise Stop("<bad>")
        for scope in self.scopes if primitive == "G" else self.scopes[-1:]:
            scope[name] = meaning

    def step(self, source):
        token = source.token()
        match self.meaning(token):
            case ("char", "{"):
                self.scopes.append(dict(self.scopes[-1]))
            case ("char", "}") if len(self.scopes) > 1:
                self.scopes.pop()
            case ("char", char):
                self.out.append("<extra>" if char == "}" else char)
            case ("undefined",):
                self.out.append(f"<?{token[1]}>")
            case ("primitive", "D" | "E" | "G" | "L" as primitive):
                self.define(primitive, source)
            case _:
                self.expand(token, source)

    def run(self, program):
        source = Input(tokenize(program))
        try:
            while source.rest:
                self.step(source)
        except Stop as stop:
            self.out.append(str(stop))
        return "".join(self.out)


def solve(text: str) -> str:
    return "".join(f"={Expander().run(line)}\n" for line in text.splitlines())


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
