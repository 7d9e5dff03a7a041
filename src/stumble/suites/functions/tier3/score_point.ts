type Side = { tag: "Server" } | { tag: "Receiver" };
type Game =
  | { tag: "Points"; server: number; receiver: number }
  | { tag: "Deuce" }
  | { tag: "Advantage"; side: Side }
  | { tag: "Won"; side: Side };

export function score_point(game: Game, winner: Side): Game {
  switch (game.tag) {
    case "Points": {
      const key = winner.tag === "Server" ? "server" : "receiver";
      if (game[key] === 40) return { tag: "Won", side: winner };
      const after = { ...game, [key]: Math.min(game[key] + 15, 40) };
      return after.server === 40 && after.receiver === 40 ? { tag: "Deuce" } : after;
    }
    case "Deuce":
      return { tag: "Advantage", side: winner };
    case "Advantage":
      return game.side.tag === winner.tag ? { tag: "Won", side: winner } : { tag: "Deuce" };
    case "Won":
      return game;
  }
}
