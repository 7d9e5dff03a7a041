export function continued_fraction(numerator: number, denominator: number): number[] {
  const left = ((numerator % denominator) + denominator) % denominator;
  const whole = (numerator - left) / denominator;
  return left === 0 ? [whole] : [whole, ...continued_fraction(denominator, left)];
}
