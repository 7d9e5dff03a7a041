type CivilDate = { year: number; month: number; day: number };

export function add_months(start: CivilDate, months: number): CivilDate {
  const total = start.year * 12 + start.month - 1 + months;
  const year = Math.floor(total / 12);
  const leap = year % 400 === 0 || (year % 4 === 0 && year % 100 !== 0);
  const lengths = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return { year, month: (total % 12) + 1, day: Math.min(start.day, lengths[total % 12]) };
}
