function quotient(row: string): number {
  if (!/^\d{1,9}\/\d{1,9}$/.test(row)) throw new Error("malformed");
  const [dividend, divisor] = row.split("/").map(Number);
  if (divisor === 0) throw new Error("zero divisor");
  if (dividend % divisor !== 0) throw new Error("inexact");
  return dividend / divisor;
}

export function sum_quotients(rows: string[], allowed: number): number {
  let total = 0;
  let reported = 0;
  for (const [index, row] of rows.entries()) {
    try {
      total += quotient(row);
    } catch (error) {
      console.log(`row ${index + 1}: ${(error as Error).message}`);
      if (++reported > allowed) throw error;
    }
  }
  return total;
}
