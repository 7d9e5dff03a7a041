import { readFileSync } from "fs";

interface Problem {
  before: number;
  after: number;
  hunkPrice: number;
  oldLines: string[];
  newLines: string[];
}

/** `order` has a letter for each step, to compare by. In `signs`, a keep that is not shown is a space. */
interface Script {
  size: number;
  hunks: number;
  order: string;
  signs: string;
}

const INSERT = { sign: "+", order: "a", oldStep: 0, newStep: 1 };
const DELETE = { sign: "-", order: "c", oldStep: 1, newStep: 0 };
const KEEP_ORDER = "b";
const isHeading = (line: string): boolean => line < "a";

function better(a: Script | undefined, b: Script): Script {
  return a && (a.size - b.size || a.hunks - b.hunks || (a.order < b.order ? -1 : 1)) < 0 ? a : b;
}

function concatenate(a: Script, b: Script): Script {
  return {
    size: a.size + b.size,
    hunks: a.hunks + b.hunks,
    order: a.order + b.order,
    signs: a.signs + b.signs,
  };
}

/** How many of these keeps, nearest first, a change shows. */
function reach(keeps: string[], context: number): number {
  const near = keeps.slice(0, context);
  return near.findIndex(isHeading) + 1 || near.length;
}

/** A maximal run of keeps. It pays for the hunk of the change after it, if that is a new one. */
function keepRun(problem: Problem, keeps: string[], followsChange: boolean, precedesChange: boolean): Script {
  const head = followsChange ? reach(keeps, problem.after) : 0;
  const tail = precedesChange ? reach(keeps.toReversed(), problem.before) : 0;
  const hidden = Math.max(0, keeps.length - head - tail);
  const hunks = Number(precedesChange && (hidden > 0 || !followsChange));
  return {
    size: hunks * problem.hunkPrice + keeps.toSpliced(head, hidden).join("").length,
    hunks,
    order: KEEP_ORDER.repeat(keeps.length),
    signs: ("=".repeat(head) + " ".repeat(hidden)).padEnd(keeps.length, "="),
  };
}

/** The best rest of a script, from the start of the files or from just after a change. */
function bestFrom(problem: Problem, oldAt: number, newAt: number, table: Script[][]): Script {
  const { oldLines, newLines } = problem;
  let best: Script | undefined;
  for (let [i, j] = [oldAt, newAt]; ; i++, j++) {
    const atEnd = i === oldLines.length && j === newLines.length;
    const run = keepRun(problem, oldLines.slice(oldAt, i), oldAt + newAt > 0, !atEnd);
    if (atEnd) return better(best, run);
    for (const { sign, order, oldStep, newStep } of [INSERT, DELETE]) {
      const line = oldStep > 0 ? oldLines[i] : newLines[j];
      if (line === undefined) continue;
      const change = { size: line.length, hunks: 0, order, signs: sign };
      best = better(best, concatenate(concatenate(run, change), table[i + oldStep][j + newStep]));
    }
    if (oldLines[i] !== newLines[j]) return best!;
  }
}

function bestScript(problem: Problem): Script {
  const table: Script[][] = [];
  for (let i = problem.oldLines.length; i >= 0; i--) {
    table[i] = [];
    for (let j = problem.newLines.length; j >= 0; j--) table[i][j] = bestFrom(problem, i, j, table);
  }
  return table[0][0];
}

const oldCount = (signs: string): number => signs.replaceAll("+", "").length;
const newCount = (signs: string): number => signs.replaceAll("-", "").length;
const formatRange = (skipped: number, count: number): string => `${skipped + Number(count > 0)},${count}`;

function formatHunk({ oldLines, newLines }: Problem, earlier: string, signs: string): string[] {
  let [i, j] = [oldCount(earlier), newCount(earlier)];
  const heading = oldLines.slice(0, i).filter(isHeading).slice(-1);
  const lines = [
    ["@", formatRange(i, oldCount(signs)), formatRange(j, newCount(signs)), ...heading].join(" "),
  ];
  for (const sign of signs) {
    lines.push(sign + (sign === "+" ? newLines[j] : oldLines[i]));
    [i, j] = [i + oldCount(sign), j + newCount(sign)];
  }
  return lines;
}

const input = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "));
for (let index = 0; index < input.length; index += 3) {
  const [before, after, hunkPrice] = input[index].map(Number);
  const [oldLines, newLines] = [input[index + 1].slice(1), input[index + 2].slice(1)];
  const problem = { before, after, hunkPrice, oldLines, newLines };
  const { size, signs } = bestScript(problem);
  const hunks = [...signs.matchAll(/\S+/g)].flatMap((it) =>
    formatHunk(problem, signs.slice(0, it.index), it[0]),
  );
  console.log([`size ${size}`, ...hunks].join("\n"));
}
