export function nearest_quotient(dividend: number, divisor: number): number {
  const remainder = ((dividend % divisor) + divisor) % divisor;
  const quotient = (dividend - remainder) / divisor;
  const up = 2 * remainder > divisor || (2 * remainder === divisor && quotient % 2 !== 0);
  return up ? quotient + 1 : quotient;
}
