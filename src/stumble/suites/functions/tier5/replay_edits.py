from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Append:
    text: str


@dataclass
class Chop:
    count: int


@dataclass
class Undo:
    pass


@dataclass
class Redo:
    pass


Edit = Append | Chop | Undo | Redo


def edited(text: str, edit: Append | Chop) -> str:
    if isinstance(edit, Append):
        return text + edit.text
    if edit.count > len(text):
        raise ValueError("too few characters")
    return text[: len(text) - edit.count]


def replay_edits(edits: list[Edit]) -> str:
    text = ""
    past: list[str] = []
    future: list[str] = []
    for edit in edits:
        match edit:
            case Undo():
                future.append(text)
                text = past.pop()
            case Redo():
                past.append(text)
                text = future.pop()
            case _:
                past.append(text)
                future.clear()
                text = edited(text, edit)
    return text
