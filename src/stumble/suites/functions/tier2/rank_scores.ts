export function rank_scores(scores: number[]): number[] {
  const sorted = [...scores].sort((a, b) => b - a);
  return scores.map((score) => (sorted.indexOf(score) + sorted.lastIndexOf(score)) / 2 + 1);
}
