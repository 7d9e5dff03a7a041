export function balanced_ternary(n: number): string {
  const higher = Math.round(n / 3);
  return (higher === 0 ? "" : balanced_ternary(higher)) + "-0+"[n - 3 * higher + 1];
}
