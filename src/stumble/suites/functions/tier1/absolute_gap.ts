export function absolute_gap(a: number, b: number): number {
  return Math.abs(a - b);
}
