from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Tip:
    pass


@dataclass
class Fork:
    left: Tree
    key: int
    right: Tree


Tree = Tip | Fork


def survey(tree: Tree) -> tuple[int, list[int]]:
    """The heaviest descent from the root (perhaps empty), and the heaviest path topped by each Fork."""
    if isinstance(tree, Tip):
        return 0, []
    left, left_paths = survey(tree.left)
    right, right_paths = survey(tree.right)
    return max(tree.key + max(left, right), 0), [*left_paths, *right_paths, left + tree.key + right]


def heaviest_path(tree: Tree) -> int:
    _, paths = survey(tree)
    return max(paths)
