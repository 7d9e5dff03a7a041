export function group_digits(amount: number): string {
  return String(amount).replace(/(\d)(?=(\d\d)*\d{3}$)/g, "$1,");
}
