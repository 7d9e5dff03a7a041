export function multiples_between(low: number, high: number, step: number): number {
  return low > high ? 0 : Math.floor(high / step) - Math.floor((low - 1) / step);
}
