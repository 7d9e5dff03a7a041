from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Clubs:
    pass


@dataclass
class Diamonds:
    pass


@dataclass
class Hearts:
    pass


@dataclass
class Spades:
    pass


Suit = Clubs | Diamonds | Hearts | Spades


@dataclass
class Joker:
    pass


@dataclass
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
