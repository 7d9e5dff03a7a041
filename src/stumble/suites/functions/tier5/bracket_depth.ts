function unquoted(source: string): string {
  const rest = source.replace(/'[^']*'/g, "");
  if (rest.includes("'")) throw new Error("a quotation is never closed");
  return rest;
}

export function bracket_depth(source: string): number {
  const expected: string[] = [];
  let deepest = 0;
  for (const character of unquoted(source)) {
    const opener = "([{".indexOf(character);
    if (opener >= 0) {
      deepest = Math.max(deepest, expected.push(")]}"[opener]));
    } else if (")]}".includes(character) && expected.pop() !== character) {
      throw new Error(`unexpected ${character}`);
    }
  }
  if (expected.length > 0) throw new Error("a bracket is never closed");
  return deepest;
}
