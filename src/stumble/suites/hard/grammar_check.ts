import { readFileSync } from "fs";

interface Rule {
  number: number;
  head: string;
  body: string;
}

/** For each string of symbols, start and end: the rule numbers of its best parse, if it has one. */
type Chart = Record<string, (number[] | undefined)[][]>;

/** One way to derive a span: a rule or none, and the smaller derivations that it is made of. */
interface Way {
  rules: number[];
  parts: [symbols: string, start: number, end: number][];
}

const MODULUS = 1000003;
const lines = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const readWord = (text: string): string => (text === "-" ? "" : text);
const rules: Rule[] = lines
  .filter(([first]) => first !== "?")
  .map(([head, , body], index) => ({ number: index + 1, head, body: readWord(body) }));
const suffixes = rules.flatMap(({ body }) => [...body].map((_, index) => body.slice(index)));
const items = [...new Set(["", ..."abcdABCDE", ...suffixes])].sort((a, b) => a.length - b.length);
const isLetter = (symbols: string): boolean => symbols.length === 1 && symbols >= "a";

function waysOf(chart: Chart, word: string, symbols: string, start: number, end: number): Way[] {
  if (symbols === "" || isLetter(symbols)) {
    return word.slice(start, end) === symbols ? [{ rules: [], parts: [] }] : [];
  }
  if (symbols.length === 1) {
    const usable = rules.filter(({ head, body }) => head === symbols && chart[body][start][end]);
    return usable.map(({ number, body }) => ({ rules: [number], parts: [[body, start, end]] }));
  }
  const [head, tail] = [symbols[0], symbols.slice(1)];
  const [heads, tails] = [chart[head][start], chart[tail]];
  const ways: Way[] = [];
  for (let cut = start; cut <= end; cut++) {
    if (heads[cut] && tails[cut][end])
      ways.push({
        rules: [],
        parts: [
          [head, start, cut],
          [tail, cut, end],
        ],
      });
  }
  return ways;
}

function precedes<T>(a: ArrayLike<T>, b: ArrayLike<T> | undefined): boolean {
  if (b === undefined || a.length !== b.length) return b === undefined || a.length < b.length;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i] < b[i];
  return false;
}

function improveSpan(chart: Chart, word: string, start: number, end: number): boolean {
  let changed = false;
  for (const symbols of items) {
    for (const way of waysOf(chart, word, symbols, start, end)) {
      const parse = way.rules.concat(...way.parts.map(([part, from, to]) => chart[part][from][to]!));
      if (!precedes(parse, chart[symbols][start][end])) continue;
      chart[symbols][start][end] = parse;
      changed = true;
    }
  }
  return changed;
}

/** Fills in the spans that end at `end`, replacing any that were there. */
function fillColumn(chart: Chart, word: string, end: number): void {
  for (let start = end; start >= 0; start--) {
    for (const symbols of items) (chart[symbols][start] ??= [])[end] = undefined;
    while (improveSpan(chart, word, start, end));
  }
}

/** A derivation that is met again while it is being counted can be pumped, so it counts as Infinity. */
function countTrees(chart: Chart, word: string): number {
  const counts = new Map<string, number>();
  const count = (symbols: string, start: number, end: number): number => {
    const key = `${symbols} ${start} ${end}`;
    if (counts.has(key)) return counts.get(key)!;
    counts.set(key, Infinity);
    let total = 0;
    for (const { parts } of waysOf(chart, word, symbols, start, end)) {
      const factors = parts.map((part) => count(...part));
      if (factors.includes(Infinity)) return Infinity;
      total = (total + factors.reduce((a, b) => a * b, 1)) % MODULUS;
    }
    counts.set(key, total);
    return total;
  };
  return count("A", 0, word.length);
}

/** The best letters to add to the prefix to make a sentence. The chart must cover the prefix. */
function completion(chart: Chart, prefix: string): string | undefined {
  const end = prefix.length;
  const best: Record<string, (string | undefined)[]> = Object.fromEntries(items.map((item) => [item, []]));
  const candidates = (symbols: string, start: number): (string | undefined)[] => {
    if (symbols === "" || isLetter(symbols)) {
      return symbols.startsWith(prefix.slice(start)) ? [symbols.slice(end - start)] : [];
    }
    if (symbols.length === 1)
      return rules.filter(({ head }) => head === symbols).map((it) => best[it.body][start]);
    const [head, tail] = [symbols[0], symbols.slice(1)];
    const [ofHead, ofTail] = [best[head][start], best[tail][end]];
    const inTail = best[tail].filter((_, cut) => cut >= start && chart[head][start][cut]);
    return ofHead === undefined || ofTail === undefined ? inTail : [...inTail, ofHead + ofTail];
  };
  const improve = (symbols: string, start: number): boolean => {
    const before = best[symbols][start];
    for (const text of candidates(symbols, start)) {
      if (text !== undefined && precedes(text, best[symbols][start])) best[symbols][start] = text;
    }
    return best[symbols][start] !== before;
  };
  for (let start = end; start >= 0; start--) while (items.filter((item) => improve(item, start)).length > 0);
  return best["A"][0];
}

function canBegin(chart: Chart, prefix: string): boolean {
  fillColumn(chart, prefix, prefix.length);
  return completion(chart, prefix) !== undefined;
}

function check(word: string): string {
  const chart: Chart = Object.fromEntries(items.map((item) => [item, []]));
  if (!canBegin(chart, "")) return "empty";
  let length = 0;
  while (length < word.length && canBegin(chart, word.slice(0, length + 1))) length++;
  const parse = chart["A"][0][length];
  if (parse && length === word.length) {
    const count = countTrees(chart, word);
    return `ok ${count === Infinity ? "infinite" : count} ${parse.join(",")}`;
  }
  const prefix = word.slice(0, length);
  const expected = [..."abcd"].filter((letter) => canBegin(chart, prefix + letter)).join("");
  return `error ${length} ${expected}${parse ? "$" : ""} ${prefix + completion(chart, prefix) || "-"}`;
}

for (const [first, word] of lines) if (first === "?") console.log(check(readWord(word)));
