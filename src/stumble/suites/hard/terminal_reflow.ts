import { readFileSync } from "fs";

interface Row {
  cells: string[];
  wrapped: boolean;
}

/** Joined rows, with the cursor's offset if it is among them. */
interface Line {
  text: string;
  offset?: number;
}

const BLANK = ".";
const SECOND_HALF = "_";
const HISTORY_ROWS = 6;
const [header, ...commands] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
let [width, height] = header.map(Number);
let [regionTop, regionBottom] = [0, height - 1];
let cursor = { row: 0, column: 0 };

const blanks = (count: number): string[] => Array<string>(count).fill(BLANK);
const newRow = (): Row => ({ cells: blanks(width), wrapped: false });
let history: Row[] = [];
let screen = Array.from({ length: height }, newRow);

/** Blanks any wide letter that has one half on each side of the column's left edge. */
function part({ cells }: Row, column: number): void {
  if (cells[column] === SECOND_HALF) cells.fill(BLANK, column - 1, column + 1);
}

function splice(row: Row, from: number, to: number, cells: string[]): void {
  part(row, from);
  part(row, to);
  row.cells.splice(from, to - from, ...cells);
}

function feed(): void {
  if (cursor.row !== regionBottom) {
    cursor.row = Math.min(cursor.row + 1, height - 1);
    return;
  }
  const removed = screen.splice(regionTop, 1);
  screen.splice(regionBottom, 0, newRow());
  if (regionTop === 0) history = [...history, ...removed].slice(-HISTORY_ROWS);
}

function endRow(wrapped: boolean): void {
  screen[cursor.row].wrapped = wrapped;
  feed();
  cursor.column = 0;
}

function write(letter: string): void {
  const cells = letter < "a" ? [letter, SECOND_HALF] : [letter];
  if (cursor.column + cells.length > width) {
    splice(screen[cursor.row], cursor.column, width, blanks(width - cursor.column));
    endRow(true);
  }
  splice(screen[cursor.row], cursor.column, cursor.column + cells.length, cells);
  cursor.column += cells.length;
}

function editRow(verb: string, wanted: number): void {
  const [row, at] = [screen[cursor.row], cursor.column];
  const count = Math.min(wanted, width - at);
  if (count === 0) return;
  if (verb === "erase") {
    splice(row, at, at + count, blanks(count));
    if (at + count === width) row.wrapped = false;
  } else if (verb === "insert") {
    splice(row, width - count, width, []);
    splice(row, at, at, blanks(count));
  } else {
    splice(row, at, at + count, []);
    row.cells.push(...blanks(count));
  }
}

function open(): void {
  if (cursor.row < regionTop || cursor.row > regionBottom) return;
  screen.splice(regionBottom, 1);
  screen.splice(cursor.row, 0, newRow());
  if (cursor.row > 0) screen[cursor.row - 1].wrapped = false;
}

function joinRows(): Line[] {
  const rows = [...history, ...screen];
  const cursorRow = screen[cursor.row];
  while (rows.at(-1) !== cursorRow && rows.at(-1)!.cells.every((cell) => cell === BLANK)) rows.pop();
  const lines: Line[] = [];
  rows.forEach((row, index) => {
    if (!rows[index - 1]?.wrapped) lines.push({ text: "" });
    const line = lines.at(-1)!;
    const isPadded = row.wrapped && row.cells.at(-1) === BLANK && rows[index + 1]?.cells[1] === SECOND_HALF;
    const cells = isPadded ? row.cells.slice(0, -1) : row.cells;
    if (row === cursorRow) line.offset = line.text.length + Math.min(cursor.column, cells.length);
    line.text += cells.join("");
  });
  return lines.map(({ text, offset }) => ({
    text: text.replace(/\.+$/, "").padEnd(offset ?? 0, BLANK),
    offset,
  }));
}

/** Adds the line's rows, and moves the cursor, counting in these rows, if the line has it. */
function layOut({ text, offset }: Line, rows: Row[]): void {
  let column = 0;
  rows.push(newRow());
  for (let index = 0; index < text.length; index++) {
    if (column + (text[index + 1] === SECOND_HALF ? 2 : 1) > width) {
      rows.at(-1)!.wrapped = true;
      rows.push(newRow());
      column = 0;
    }
    if (index === offset) cursor = { row: rows.length - 1, column };
    rows.at(-1)!.cells[column++] = text[index];
  }
  if (offset === text.length) cursor = { row: rows.length - 1, column };
}

function resize(newWidth: number, newHeight: number): void {
  const lines = joinRows();
  [width, height, regionTop, regionBottom] = [newWidth, newHeight, 0, newHeight - 1];
  const rows: Row[] = [];
  for (const line of lines) layOut(line, rows);
  while (rows.length < height) rows.push(newRow());
  const top = Math.min(rows.length - height, cursor.row);
  history = rows.slice(0, top).slice(-HISTORY_ROWS);
  screen = rows.slice(top, top + height);
  cursor.row -= top;
}

function show(): string {
  const format = (mark: string, rows: Row[]): string[] =>
    rows.map(({ cells, wrapped }) => mark + cells.join("") + (wrapped ? "+" : ""));
  return [`cursor ${cursor.row} ${cursor.column}`, ...format("-", history), ...format("|", screen)].join(
    "\n",
  );
}

for (const [verb, ...args] of commands) {
  const [a, b] = args.map(Number);
  if (verb === "text") [...args[0]].forEach(write);
  else if (verb === "line") endRow(false);
  else if (verb === "goto") cursor = { row: Math.min(a, height - 1), column: Math.min(b, width - 1) };
  else if (verb === "open") open();
  else if (verb === "resize") resize(a, b);
  else if (verb === "show") console.log(show());
  else if (verb !== "region") editRow(verb, a);
  else if (a < b && b < height) [regionTop, regionBottom] = [a, b];
}
