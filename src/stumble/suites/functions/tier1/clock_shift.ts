export function clock_shift(hour: number, minute: number, shift: number): [number, number] {
  const minutes = (((hour * 60 + minute + shift) % 1440) + 1440) % 1440;
  return [Math.floor(minutes / 60), minutes % 60];
}
