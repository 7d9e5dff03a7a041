export function parking_fee(minutes: number, resident: boolean): number {
  if (minutes <= 20) return 0;
  const fee = Math.floor(minutes / 1440) * 1800 + Math.min(Math.ceil((minutes % 1440) / 60) * 250, 1800);
  return resident ? Math.max(fee - 300, 0) : fee;
}
