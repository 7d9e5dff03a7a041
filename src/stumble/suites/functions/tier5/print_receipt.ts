type Charge = { label: string; cents: number };

function line(label: string, cents: number, width: number): string {
  const price = (cents / 100).toFixed(2);
  return `${label}.`.padEnd(width - price.length, ".") + price;
}

export function print_receipt(charges: Charge[], width: number): void {
  for (const { label, cents } of charges) console.log(line(label, cents, width));
  const total = charges.reduce((sum, { cents }) => sum + cents, 0);
  console.log("-".repeat(width));
  console.log(line("TOTAL", total, width));
}
