from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Server:
    pass


@dataclass
class Receiver:
    pass


Side = Server | Receiver


@dataclass
class Points:
    server: int
    receiver: int


@dataclass
class Deuce:
    pass


@dataclass
class Advantage:
    side: Side


@dataclass
class Won:
    side: Side


Game = Points | Deuce | Advantage | Won


def score_point(game: Game, winner: Side) -> Game:
    match game:
        case Points(server, receiver):
            serving = winner == Server()
            call, other = (server, receiver) if serving else (receiver, server)
            if call == 40:
                return Won(winner)
            call = min(call + 15, 40)
            if call == other == 40:
                return Deuce()
            return Points(call, other) if serving else Points(other, call)
        case Deuce():
            return Advantage(winner)
        case Advantage(side):
            return Won(winner) if side == winner else Deuce()
        case Won():
            return game
