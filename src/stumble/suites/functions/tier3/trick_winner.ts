type Suit = { tag: "Clubs" } | { tag: "Diamonds" } | { tag: "Hearts" } | { tag: "Spades" };
type Card = { tag: "Joker" } | { tag: "Plain"; suit: Suit; rank: number };

export function trick_winner(cards: Card[], trump: Suit | null): number {
  const [led] = cards;
  const strengths = cards.map((card, position) => {
    if (card.tag === "Joker") return 1000 + position;
    const rank = card.rank === 1 ? 14 : card.rank;
    if (card.suit.tag === trump?.tag) return 100 + rank;
    return led.tag === "Plain" && card.suit.tag === led.suit.tag ? rank : 0;
  });
  return strengths.indexOf(Math.max(...strengths));
}
