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


def smallest(tree: Fork) -> int:
    return smallest(tree.left) if isinstance(tree.left, Fork) else tree.key


def remove_key(tree: Tree, key: int) -> Tree:
    match tree:
        case Fork(left, own, right) if key < own:
            return Fork(remove_key(left, key), own, right)
        case Fork(left, own, right) if key > own:
            return Fork(left, own, remove_key(right, key))
        case Fork(Tip(), _, other) | Fork(other, _, Tip()):
            return other
        case Fork(left, _, right):
            successor = smallest(right)
            return Fork(left, successor, remove_key(right, successor))
        case _:
            return tree
