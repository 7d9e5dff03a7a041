const STANDARD = /^M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$/;
const VALUES: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };

export function parse_roman(numeral: string): number {
  if (numeral === "" || !STANDARD.test(numeral)) throw new Error("not a standard numeral");
  const values = [...numeral].map((letter) => VALUES[letter]);
  return values.reduce(
    (total, value, i) => (value < (values[i + 1] ?? 0) ? total - value : total + value),
    0,
  );
}
