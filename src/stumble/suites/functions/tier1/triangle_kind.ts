export function triangle_kind(a: number, b: number, c: number): string {
  const longest = Math.max(a, b, c);
  if (2 * longest >= a + b + c) return "impossible";
  const excess = 2 * longest ** 2 - (a ** 2 + b ** 2 + c ** 2);
  if (excess === 0) return "right";
  return excess < 0 ? "acute" : "obtuse";
}
