import { readFileSync } from "fs";

interface Anchor {
  i: number;
  j: number;
  k: number;
  /** The score of the best way to align what follows it, and the next anchor in that. */
  score: number;
  next?: Anchor;
}

/** For each file, start and end, a number that is the same for equal parts. */
type Parts = number[][][];

// A score packs cost, conflicts and anchors into one number, in which less is better.
const COST = 10000;
const CONFLICT = 100;
const ANCHOR = -2 * COST - 1;

function numberParts(files: string[][]): Parts {
  const numbers = new Map<string, number>();
  const numberOf = (text: string): number => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
  return files.map((file) => {
    const cuts = [...Array(file.length + 1).keys()];
    return cuts.map((start) => cuts.map((end) => numberOf(file.slice(start, end).join(" "))));
  });
}

function chunkScore(parts: Parts, price: number, from: Anchor, to: Anchor): number {
  const ourParts = parts[1][from.j + 1];
  const theirParts = parts[2][from.k + 1];
  const base = parts[0][from.i + 1][to.i];
  const ours = ourParts[to.j];
  const theirs = theirParts[to.k];
  if (ours === theirs) return ours === base ? 0 : COST;
  if (ours === base || theirs === base) return COST;
  const shorter = Math.min(to.j - from.j, to.k - from.k);
  if (to.i === from.i + 1 && ourParts[from.j + shorter] === theirParts[from.k + shorter]) return 2 * COST;
  return (price + to.i + to.j + to.k - from.i - from.j - from.k - 3) * COST + CONFLICT;
}

/** Returns an anchor before the files, which leads through the best alignment to one after them. */
function align([base, ours, theirs]: string[][], parts: Parts, price: number): Anchor {
  const end: Anchor = { i: base.length, j: ours.length, k: theirs.length, score: 0 };
  // The anchors at each pair of positions in base and ours.
  const grid = base.map((line, i) =>
    ours.map((own, j) =>
      theirs.flatMap((it, k): Anchor[] => (own === line && it === line ? [{ i, j, k, score: 0 }] : [])),
    ),
  );
  const start: Anchor = { i: -1, j: -1, k: -1, score: 0 };
  for (const anchor of [start, ...grid.flat(2)].reverse()) {
    anchor.next = end;
    anchor.score = chunkScore(parts, price, anchor, end);
    for (let i = anchor.i + 1; i < base.length; i++) {
      for (let j = anchor.j + 1; j < ours.length; j++) tryFollowers(anchor, grid[i][j], parts, price);
    }
  }
  return start;
}

function tryFollowers(anchor: Anchor, followers: Anchor[], parts: Parts, price: number): void {
  for (const next of followers) {
    if (next.k <= anchor.k || next.score + ANCHOR >= anchor.score) continue;
    const score = chunkScore(parts, price, anchor, next) + ANCHOR + next.score;
    if (score < anchor.score) [anchor.score, anchor.next] = [score, next];
  }
}

function commonLength(a: string[], b: string[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function conflictResult([base, ours, theirs]: string[][]): string[] {
  const head = commonLength(ours, theirs);
  const tail = commonLength(ours.slice(head).reverse(), theirs.slice(head).reverse());
  const middle = (part: string[]): string[] => part.slice(head, part.length - tail);
  const marked = ["<", ...middle(ours), "|", ...base, "|", ...middle(theirs), ">"];
  return [...ours.slice(0, head), ...marked, ...ours.slice(ours.length - tail)];
}

function cleanResult([base, ours, theirs]: string[][]): string[] {
  if (ours.join() === base.join()) return theirs;
  return base.length === 0 && theirs.length > ours.length ? theirs : ours;
}

function merge(files: string[][], price: number): string {
  const [base, ours, theirs] = files;
  const parts = numberParts(files);
  const [anchors, merged]: string[][] = [[], []];
  let cost = 0;
  for (let from = align(files, parts, price); from.next; from = from.next) {
    const to = from.next;
    const chunk = [
      base.slice(from.i + 1, to.i),
      ours.slice(from.j + 1, to.j),
      theirs.slice(from.k + 1, to.k),
    ];
    const score = chunkScore(parts, price, from, to);
    cost += Math.floor(score / COST);
    merged.push(...(score % COST === CONFLICT ? conflictResult(chunk) : cleanResult(chunk)));
    if (!to.next) break;
    anchors.push(`${to.i},${to.j},${to.k}`);
    merged.push(base[to.i]);
  }
  return `${["cost", cost - 2 * anchors.length, ...anchors].join(" ")}\n${["merged", ...merged].join(" ")}`;
}

const lines = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "));
for (let index = 0; index < lines.length; index += 4) {
  console.log(
    merge(
      lines.slice(index + 1, index + 4).map((words) => words.slice(1)),
      Number(lines[index][0]),
    ),
  );
}
