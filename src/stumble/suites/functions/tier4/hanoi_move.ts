function find(discs: number, move: number, source: number, target: number): [number, number, number] {
  const middle = 2 ** (discs - 1);
  const spare = 6 - source - target;
  if (move === middle) return [discs, source, target];
  return move < middle ? find(discs - 1, move, source, spare) : find(discs - 1, move - middle, spare, target);
}

export function hanoi_move(discs: number, move: number): [number, number, number] {
  return find(discs, move, 1, 3);
}
