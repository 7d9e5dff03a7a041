export function both_even(a: number, b: number): boolean {
  return a % 2 === 0 && b % 2 === 0;
}
