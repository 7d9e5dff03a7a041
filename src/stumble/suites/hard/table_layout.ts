import { readFileSync } from "fs";

/** It covers the columns from `left` up to `right`, and the rows from `top` up to `bottom`. */
interface Cell {
  left: number;
  right: number;
  top: number;
  bottom: number;
  align: string;
  /** Its text at each inner width. */
  wraps: Wrap[];
}

interface Wrap {
  lines: string[];
  chops: number;
}

/** The positions of the borders, and a score in which less is better. */
interface Layout {
  xs: number[];
  ys: number[];
  score: number[];
}

const WIDEST_CELL = 19;

function wrap(words: string[], width: number): Wrap {
  const lines: string[] = [];
  let chops = 0;
  for (const word of words) {
    word.split(/(?<=-)/).forEach((fragment, index) => {
      const joined = `${lines.at(-1)}${index === 0 ? " " : ""}${fragment}`;
      if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
      else {
        for (let at = 0; at < fragment.length; at += width) lines.push(fragment.slice(at, at + width));
        chops += Math.ceil(fragment.length / width) - 1;
      }
    });
  }
  return { lines, chops };
}

function placeCells(columns: number, rows: number, specs: string[][]): Cell[] {
  const cells: Cell[] = [];
  const isFree = (x: number, y: number): boolean =>
    x < columns &&
    !cells.some((cell) => cell.left <= x && x < cell.right && cell.top <= y && y < cell.bottom);
  for (let top = 0; top < rows; top++) {
    for (let left = 0; left < columns; left++) {
      if (!isFree(left, top)) continue;
      const [, across, down, align, ...words] = specs[cells.length] ?? ["cell", "1", "1", "l"];
      let right = left;
      while (right < left + Number(across) && isFree(right, top)) right++;
      const wraps = Array.from({ length: WIDEST_CELL + 1 }, (_, width) => wrap(words, Math.max(1, width)));
      cells.push({ left, right, top, bottom: Math.min(rows, top + Number(down)), align, wraps });
    }
  }
  return cells;
}

const innerWidth = (cell: Cell, xs: number[]): number => xs[cell.right] - xs[cell.left] - 1;
const wrapOf = (cell: Cell, xs: number[]): Wrap => cell.wraps[innerWidth(cell, xs)];

/** Every placing of the borders that follow `xs`, with the widest first columns first. */
function columnChoices(xs: number[], columns: number, budget: number): number[][] {
  if (columns === 0) return [xs];
  const widths = Array.from({ length: budget - columns + 1 }, (_, index) => index + 1).reverse();
  return widths.flatMap((width) =>
    columnChoices([...xs, xs.at(-1)! + width + 1], columns - 1, budget - width),
  );
}

/** Keeping each border as near the bottom as it can be gives the least height and the tallest first rows. */
function rowBorders(cells: Cell[], rows: number, xs: number[]): number[] {
  const fromBottom = Array<number>(rows + 1).fill(0);
  for (let row = rows - 1; row >= 0; row--) {
    const starting = cells.filter((cell) => cell.top === row);
    const needs = starting.map((cell) => fromBottom[cell.bottom] + wrapOf(cell, xs).lines.length + 1);
    fromBottom[row] = Math.max(fromBottom[row + 1] + 2, ...needs);
  }
  return fromBottom.map((distance) => fromBottom[0] - distance);
}

function bestLayout(cells: Cell[], columns: number, rows: number, budget: number): Layout {
  const layouts = columnChoices([0], columns, budget).map((xs): Layout => {
    const ys = rowBorders(cells, rows, xs);
    return {
      xs,
      ys,
      score: [cells.reduce((sum, cell) => sum + wrapOf(cell, xs).chops, 0), ys[rows], xs[columns]],
    };
  });
  const gap = (a: Layout, b: Layout): number =>
    a.score.map((part, i) => part - b.score[i]).find(Boolean) ?? 0;
  return layouts.reduce((best, layout) => (gap(layout, best) < 0 ? layout : best));
}

function justify(line: string, width: number): string {
  const [first, ...rest] = line.split(" ");
  const extra = (gap: number): number => Math.floor((width - line.length + gap) / rest.length);
  return first + rest.map((word, gap) => " ".repeat(1 + extra(gap)) + word).join("");
}

function alignLine(line: string, align: string, width: number, isLast: boolean): string {
  if (align === "r") return line.padStart(width);
  if (align === "c") return " ".repeat(Math.ceil((width - line.length) / 2)) + line;
  return align === "j" && !isLast ? justify(line, width) : line;
}

function draw(cells: Cell[], { xs, ys }: Layout): string {
  const grid = Array.from({ length: ys.at(-1)! + 1 }, () => Array<string>(xs.at(-1)! + 1).fill(""));
  for (const cell of cells) {
    const [width, height] = [innerWidth(cell, xs), ys[cell.bottom] - ys[cell.top] - 1];
    const { lines } = wrapOf(cell, xs);
    for (let y = 0; y < height; y++) {
      const index = y - Math.floor((height - lines.length) / 2);
      const text = alignLine(lines[index] ?? "", cell.align, width, index === lines.length - 1);
      grid[ys[cell.top] + 1 + y].splice(xs[cell.left] + 1, width, ...text.padEnd(width));
    }
  }
  const isBorder = (x: number, y: number): boolean => grid[y]?.[x] === "";
  const border = (x: number, y: number): string => {
    if (!isBorder(x - 1, y) && !isBorder(x + 1, y)) return "|";
    return isBorder(x, y - 1) || isBorder(x, y + 1) ? "+" : "-";
  };
  return grid.map((row, y) => row.map((character, x) => character || border(x, y)).join("")).join("\n");
}

for (const table of readFileSync(0, "utf8")
  .split(/^table /m)
  .slice(1)) {
  const [header, ...specs] = table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
  const [columns, rows, budget] = header.map(Number);
  const cells = placeCells(columns, rows, specs);
  console.log(draw(cells, bestLayout(cells, columns, rows, budget)));
}
