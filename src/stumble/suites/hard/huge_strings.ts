import { readFileSync } from "fs";

/** A string as a tree with shared parts. A rope with no halves is one letter, or empty. */
interface Rope {
  id: number;
  length: number;
  halves?: [Rope, Rope];
  first: Run;
  last: Run;
  longest: Run;
}

interface Run {
  letter: string;
  start: number;
  length: number;
}

/** The result of reading a rope: what it gave, and the beginning of the word that is now pending. */
interface Scan<T> {
  result: T;
  pending: string;
}

type Scanner<T> = (rope: Rope, pending: string) => Scan<T>;

let ropeCount = 0;
const joins = new Map<string, Rope>();
const reversals = new Map<Rope, Rope>();

function leaf(letter: string): Rope {
  const run = { letter, start: 0, length: letter.length };
  return { id: ropeCount++, length: letter.length, first: run, last: run, longest: run };
}

const EMPTY = leaf("");
const LETTERS = new Map([..."abcd"].map((letter) => [letter, leaf(letter)]));

function joinedRuns(a: Rope, b: Rope): Pick<Rope, "first" | "last" | "longest"> {
  const shift = (run: Run): Run => ({ ...run, start: run.start + a.length });
  const merges = a.last.letter === b.first.letter;
  const middle = merges ? { ...a.last, length: a.last.length + b.first.length } : a.last;
  return {
    first: middle.start === 0 ? middle : a.first,
    last: merges && b.last.start === 0 ? middle : shift(b.last),
    longest: [a.longest, middle, shift(b.longest)].reduce((best, run) =>
      run.length > best.length ? run : best,
    ),
  };
}

function join(a: Rope, b: Rope): Rope {
  if (a === EMPTY || b === EMPTY) return a === EMPTY ? b : a;
  const key = `${a.id} ${b.id}`;
  if (!joins.has(key)) {
    joins.set(key, { id: ropeCount++, length: a.length + b.length, halves: [a, b], ...joinedRuns(a, b) });
  }
  return joins.get(key)!;
}

const fromText = (text: string): Rope => [...text].reduce((rope, it) => join(rope, LETTERS.get(it)!), EMPTY);
const toText = (rope: Rope): string => rope.halves?.map(toText).join("") ?? rope.first.letter;

function repeat(rope: Rope, times: number): Rope {
  if (times === 0) return EMPTY;
  const half = repeat(rope, Math.floor(times / 2));
  return join(join(half, half), times % 2 === 1 ? rope : EMPTY);
}

function cut(rope: Rope, from: number, to: number): Rope {
  if (to <= 0 || from >= rope.length || from >= to) return EMPTY;
  if (from <= 0 && to >= rope.length) return rope;
  const [a, b] = rope.halves!;
  return join(cut(a, from, to), cut(b, from - a.length, to - a.length));
}

function reverse(rope: Rope): Rope {
  if (!rope.halves) return rope;
  if (!reversals.has(rope)) reversals.set(rope, join(reverse(rope.halves[1]), reverse(rope.halves[0])));
  return reversals.get(rope)!;
}

/** Lifts a step over one letter, which is given the pending text with that letter added, to whole ropes. */
function scanner<T>(step: (text: string) => Scan<T>, combine: (a: T, b: T) => T): Scanner<T> {
  const memo = new Map<number, Scan<T>>();
  const scan: Scanner<T> = (rope, pending) => {
    if (!rope.halves) return step(pending + rope.first.letter);
    const key = rope.id * 8 + pending.length;
    if (!memo.has(key)) {
      const a = scan(rope.halves[0], pending);
      const b = scan(rope.halves[1], a.pending);
      memo.set(key, { result: combine(a.result, b.result), pending: b.pending });
    }
    return memo.get(key)!;
  };
  return scan;
}

function pendingPart(text: string, word: string): string {
  return text.length < word.length && word.startsWith(text) ? text : pendingPart(text.slice(1), word);
}

function counter(word: string, overlapping: boolean): Scanner<number> {
  const step = (text: string): Scan<number> => ({
    result: Number(text === word),
    pending: text === word && !overlapping ? "" : pendingPart(text, word),
  });
  return scanner(step, (a, b) => a + b);
}

function replace(rope: Rope, word: string, replacement: string): Rope {
  const step = (text: string): Scan<Rope> => {
    if (text === word) return { result: fromText(replacement), pending: "" };
    const pending = pendingPart(text, word);
    return { result: fromText(text.slice(0, text.length - pending.length)), pending };
  };
  const { result, pending } = scanner(step, join)(rope, "");
  return join(result, fromText(pending));
}

function find(rope: Rope, word: string, wanted: number): number | "none" {
  const count = counter(word, false);
  if (count(rope, "").result < wanted) return "none";
  let [position, pending] = [0, ""];
  while (rope.halves) {
    const [a, b] = rope.halves;
    const scan = count(a, pending);
    if (scan.result >= wanted) rope = a;
    else [rope, position, pending, wanted] = [b, position + a.length, scan.pending, wanted - scan.result];
  }
  return position + 1 - word.length;
}

const ropes = new Map<string, Rope>();

function define([verb, source, a, b]: string[]): Rope {
  if (verb === "text") return fromText(source);
  const rope = ropes.get(source)!;
  if (verb === "join") return join(rope, ropes.get(a)!);
  if (verb === "repeat") return repeat(rope, Number(a));
  if (verb === "cut") return cut(rope, Number(a), Number(b));
  return verb === "reverse" ? reverse(rope) : replace(rope, a, b === "-" ? "" : b);
}

function query([verb, source, a, b]: string[]): string {
  const rope = ropes.get(source)!;
  if (verb === "count") return [false, true].map((overlap) => counter(a, overlap)(rope, "").result).join(" ");
  if (verb === "find") return String(find(rope, a, Number(b)));
  if (verb === "streak") return `${rope.longest.length} ${rope.longest.start}`;
  return `[${toText(cut(rope, Number(a), Number(a) + 20))}]`;
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const words = line.split(" ");
  if (words[1] === "=") ropes.set(words[0], define(words.slice(2)));
  console.log(words[1] === "=" ? String(ropes.get(words[0])!.length) : query(words));
}
