export function segment_distance(x: number, y: number, end_x: number, end_y: number): number {
  const squared = end_x ** 2 + end_y ** 2;
  const along = squared === 0 ? 0 : Math.min(Math.max((x * end_x + y * end_y) / squared, 0), 1);
  return Math.hypot(x - along * end_x, y - along * end_y);
}
