export function expand_repeats(packed: string): string {
  const letters = packed.replace(/([a-z])(\d+)/g, (_, letter: string, count: string) =>
    letter.repeat(Number(count)),
  );
  if (!letters.includes("(")) return letters;
  return expand_repeats(
    letters.replace(/\(([a-z]*)\)(\d*)/, (_, group: string, count: string) =>
      group.repeat(Number(count || 1)),
    ),
  );
}
