export function day_of_year(year: number, month: number, day: number): number {
  const leap = year % 400 === 0 || (year % 4 === 0 && year % 100 !== 0);
  const lengths = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30];
  return lengths.slice(0, month - 1).reduce((total, days) => total + days, day);
}
