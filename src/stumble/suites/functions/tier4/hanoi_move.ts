function find(discs: number, turn: number, source: number, target: number): [number, number, number] {
  const middle = 2 ** (discs - 1);
  const spare = 6 - source - target;
  if (turn === middle) return [discs, source, target];
  return turn < middle ? find(discs - 1, turn, source, spare) : find(discs - 1, turn - middle, spare, target);
}

export function hanoi_move(discs: number, turn: number): [number, number, number] {
  return find(discs, turn, 1, 3);
}
