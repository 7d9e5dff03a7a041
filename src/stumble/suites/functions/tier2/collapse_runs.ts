export function collapse_runs(pages: number[]): string {
  const present = new Set(pages);
  const parts: string[] = [];
  for (const first of [...present].sort((a, b) => a - b)) {
    if (present.has(first - 1)) continue;
    let last = first;
    while (present.has(last + 1)) last++;
    parts.push(last === first ? `${first}` : `${first}${last - first > 1 ? "-" : ","}${last}`);
  }
  return parts.join(",");
}
