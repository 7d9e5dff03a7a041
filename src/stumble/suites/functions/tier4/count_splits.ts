export function count_splits(total: number, parts: number, largest: number): number {
  if (parts === 0) return total === 0 ? 1 : 0;
  if (total <= 0 || largest === 0) return 0;
  return count_splits(total - largest, parts - 1, largest - 1) + count_splits(total, parts, largest - 1);
}
