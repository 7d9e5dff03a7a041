from __future__ import annotations

from dataclasses import dataclass


@dataclass
class North:
    pass


@dataclass
class East:
    pass


@dataclass
class South:
    pass


@dataclass
class West:
    pass


Heading = North | East | South | West


@dataclass
class Rover:
    x: int
    y: int
    heading: Heading


@dataclass
class TurnLeft:
    pass


@dataclass
class TurnRight:
    pass


@dataclass
class Advance:
    squares: int


Order = TurnLeft | TurnRight | Advance

CLOCKWISE = [North(), East(), South(), West()]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def drive_rover(rover: Rover, orders: list[Order], size: int) -> Rover:
    x, y, facing = rover.x, rover.y, CLOCKWISE.index(rover.heading)
    for order in orders:
        match order:
            case TurnLeft():
                facing = (facing - 1) % 4
            case TurnRight():
                facing = (facing + 1) % 4
            case Advance(squares):
                dx, dy = STEPS[facing]
                x = min(max(x + dx * squares, 0), size - 1)
                y = min(max(y + dy * squares, 0), size - 1)
    return Rover(x, y, CLOCKWISE[facing])
