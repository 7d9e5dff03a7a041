from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Clubs:
    pass


@dataclass(frozen=True)
class Diamonds:
    pass


@dataclass(frozen=True)
class Hearts:
    pass


@dataclass(frozen=True)
class Spades:
    pass


Suit = Clubs | Diamonds | Hearts | Spades


@dataclass(frozen=True)
class Joker:
    pass


@dataclass(frozen=True)
class Plain:
    suit: Suit
    rank: int


Card = Joker | Plain


def trick_winner(cards: list[Card], trump: Suit | None) -> int:
    jokers = [position for position, card in enumerate(cards) if card == Joker()]
    if jokers:
        return jokers[-1]
    strengths = [(c.suit == trump, c.suit == cards[0].suit, c.rank == 1, c.rank) for c in cards]
    return strengths.index(max(strengths))
