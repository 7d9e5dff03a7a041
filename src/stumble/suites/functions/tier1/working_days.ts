function workingDaysBefore(day: number): number {
  return Math.floor(day / 7) * 5 + Math.min(day % 7, 5);
}

export function working_days(first: number, span: number): number {
  return workingDaysBefore(first + span) - workingDaysBefore(first);
}
