type Bound = { tag: "Unbounded" } | { tag: "Inclusive"; limit: number } | { tag: "Exclusive"; limit: number };

export function count_within(lower: Bound, upper: Bound): number | null {
  if (lower.tag === "Unbounded" || upper.tag === "Unbounded") return null;
  const first = lower.tag === "Inclusive" ? Math.ceil(lower.limit) : Math.floor(lower.limit) + 1;
  const last = upper.tag === "Inclusive" ? Math.floor(upper.limit) : Math.ceil(upper.limit) - 1;
  return Math.max(last - first + 1, 0);
}
