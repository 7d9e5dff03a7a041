export function add_three(a: number, b: number, c: number): number {
  return a + b + c;
}
