"""Keep references whole through cascades and savepoints."""

import sys
from dataclasses import dataclass


@dataclass
class Column:
    table: str
    required: bool = False
    unique: bool = False
    deferred: bool = False
    default: str = "null"
    ref: str = "::"

    def __post_init__(self):
        self.target, self.on_delete, self.on_update = self.ref.split(":")


def number(word):
    return None if word == "null" else int(word)


class Database:
    """The data maps each column to {row number: value}. A statement builds new data, and changes none."""

    def __init__(self):
        self.columns, self.data = {}, {}
        self.counter = self.rows = 0
        self.saved = []

    def names(self, table):
        return [name for name, column in self.columns.items() if column.table == table]

    def select(self, table, condition):
        if condition == "all":
            return set(self.data[self.names(table)[0]])
        operator = next(char for char in condition if char in "=<>")
        name, bound = condition.split(operator)
        wanted = "<=>".index(operator) - 1
        cells = [(row, value) for row, value in self.data[f"{table}.{name}"].items() if value is not None]
        return {row for row, value in cells if (value > int(bound)) - (value < int(bound)) == wanted}

    def links(self):
        for name, column in self.columns.items():
            holders = {value: row for row, value in self.data.get(column.target, {}).items()}
            for row, value in self.data[name].items():
                if value is not None and value in holders:
                    yield name, column, row, holders[value]

    def propagate(self, deleted, written):
        """Grows both arguments, and returns the columns that object."""
        links = list(self.links())
        while (
            more := {r for _, c, r, parent in links if c.on_delete == "cascade" and parent in deleted}
            - deleted
        ):
            deleted |= more
        objecting, known = set(), None
        while known != len(written):
            known = len(written)
            for name, column, row, parent in links:
                old = self.data[name][row]
                new = written.get((column.target, parent), old)
                if row in deleted or (name, row) in written or (parent not in deleted and new == old):
                    continue
                action = column.on_delete if parent in deleted else column.on_update
                if action == "restrict":
                    objecting.add(name)
                elif action != "none":
                    written[name, row] = {"cascade": new, "null": None, "default": number(column.default)}[
                        action
                    ]
        return objecting

    def fault(self, data, objecting, lenient):
        values = {name: [v for v in cells.values() if v is not None] for name, cells in data.items()}
        tests = {
            "restrict": lambda name, column: name in objecting,
            "required": lambda name, column: column.required and len(values[name]) < len(data[name]),
            "unique": lambda name, column: column.unique and len(set(values[name])) < len(values[name]),
            "dangling": lambda name, column: (
                column.target
                and not (lenient and column.deferred)
                and not set(values[name]) <= set(values[column.target])
            ),
        }
        for kind, test in tests.items():
            for name, column in self.columns.items():
                if test(name, column):
                    return f"error {kind} {name}"
        return None

    def statement(self, deleted, written, added):
        objecting = self.propagate(deleted, written)
        data = {
            name: {row: written.get((name, row), value) for row, value in cells.items() if row not in deleted}
            for name, cells in self.data.items()
        }
        self.rows += 1
        for name, value in added.items():
            data[name][self.rows] = value
        if fault := self.fault(data, objecting, bool(self.saved)):
            return fault
        changed = sum(self.data[name][row] != value for (name, row), value in written.items())
        self.data = data
        return f"ok {len(deleted)} {changed}"

    def insert(self, table, *words):
        added = {}
        for name, word in zip(self.names(table), words, strict=True):
            self.counter += word == "auto"
            added[name] = self.counter if word == "auto" else number(word)
        return self.statement(set(), {}, added)

    def update(self, table, condition, change):
        short, operand = change.replace("+", "=").split("=")
        name, written = f"{table}.{short}", {}
        for row in self.select(table, condition):
            old = self.data[name][row]
            written[name, row] = (
                number(operand) if "=" in change else old if old is None else old + int(operand)
            )
        return self.statement(set(), written, {})

    def control(self, verb, name=""):
        """`saved` begins with the transaction's own start, which has no name."""
        places = [at for at, (label, _) in enumerate(self.saved) if label == name]
        if (verb == "begin") == bool(self.saved) or (verb in ("back", "release") and not places):
            return "error state"
        if verb in ("begin", "save"):
            self.saved.append((name, self.data))
        elif verb == "release":
            del self.saved[places[-1]]
        elif verb == "back":
            del self.saved[places[-1] + 1 :]
            self.data = self.saved[-1][1]
        elif verb == "abort":
            self.data, self.saved = self.saved[0][1], []
        elif fault := self.fault(self.data, (), False):
            self.data = self.saved.pop()[1]
            return fault
        else:
            self.saved = []
        return "ok"

    def show(self, table):
        rows = zip(*(self.data[name].values() for name in self.names(table)), strict=True)
        return " ".join([table, *(",".join("null" if v is None else str(v) for v in row) for row in rows)])

    def command(self, words):
        match words:
            case ["column", name, *flags]:
                settings = {key: value or True for key, _, value in (flag.partition("=") for flag in flags)}
                self.columns[name] = Column(name.split(".")[0], **settings)
                self.data[name] = {}
                return None
            case ["insert", *rest]:
                return self.insert(*rest)
            case ["update", *rest]:
                return self.update(*rest)
            case ["delete", table, condition]:
                return self.statement(self.select(table, condition), {}, {})
            case ["show", table]:
                return self.show(table)
        return self.control(*words)


def solve(text: str) -> str:
    database = Database()
    replies = (database.command(line.split()) for line in text.splitlines())
    return "".join(f"{reply}\n" for reply in replies if reply)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
