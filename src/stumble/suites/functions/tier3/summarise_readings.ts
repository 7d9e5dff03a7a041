type Summary = { lowest: number; highest: number; mean: number; longest_gap: number };

export function summarise_readings(readings: (number | null)[]): Summary | null {
  const values: number[] = [];
  let gap = 0;
  let longest = 0;
  for (const reading of readings) {
    if (reading === null) {
      gap++;
      continue;
    }
    if (values.length > 0) longest = Math.max(longest, gap);
    gap = 0;
    values.push(reading);
  }
  if (values.length === 0) return null;
  const mean = values.reduce((a, b) => a + b) / values.length;
  return { lowest: Math.min(...values), highest: Math.max(...values), mean, longest_gap: longest };
}
