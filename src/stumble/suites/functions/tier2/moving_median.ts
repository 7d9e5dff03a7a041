export function moving_median(values: number[], width: number): number[] {
  const medians: number[] = [];
  for (let start = 0; start + width <= values.length; start++) {
    const sorted = values.slice(start, start + width).sort((a, b) => a - b);
    medians.push((sorted[Math.floor((width - 1) / 2)] + sorted[Math.floor(width / 2)]) / 2);
  }
  return medians;
}
