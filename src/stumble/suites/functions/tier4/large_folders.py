from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Doc:
    name: str
    size: int


@dataclass
class Folder:
    name: str
    entries: list[Entry]


Entry = Doc | Folder


def large_folders(root: Entry, threshold: int) -> list[tuple[str, int]]:
    found: list[tuple[str, int]] = []

    def measure(entry: Entry, prefix: str) -> int:
        if isinstance(entry, Doc):
            return entry.size
        path = prefix + entry.name
        size = sum(measure(inner, path + "/") for inner in entry.entries)
        if size >= threshold:
            found.append((path, size))
        return size

    measure(root, "")
    return found
