import { readFileSync } from "fs";

/** A column and a row, from 0. */
type Cell = number[];

interface Coordinate {
  at: number;
  dollar: string;
}

/** For the columns and then the rows, the first and the last line. A ref is an area of one cell. */
type Area = [Coordinate, Coordinate][];

type Formula =
  | { kind: "number"; value: number }
  | { kind: "ref" | "sum"; area: Area | undefined }
  | { kind: "apply"; operator: string; parts: Formula[] };

/** An integer, or an error. */
type Value = number | string;
type AreaChange = (area: Area) => Area | undefined;

const SIZES = [8, 12];
const COLUMNS = "ABCDEFGH";
const PRECEDENCE: Record<string, number> = { "+": 1, "-": 1, "*": 2, "/": 2 };
let sheet = new Map<string, Formula>();

const nameOf = ([column, row]: Cell): string => `${COLUMNS[column]}${row + 1}`;
const cellOf = (name: string): Cell => [COLUMNS.indexOf(name[0]), Number(name.slice(1)) - 1];
const corner = (area: Area, end: number): Cell => area.map((ends) => ends[end].at);
const apply = (operator: string, ...parts: Formula[]): Formula => ({ kind: "apply", operator, parts });
const ordered = (area: Area): Area => area.map(([a, b]) => (a.at > b.at ? [b, a] : [a, b]));
const linesOf = ([a, b]: Area[number]): number[] =>
  Array.from({ length: b.at - a.at + 1 }, (_, i) => a.at + i);
const cellsOf = ([columns, rows]: Area): Cell[] =>
  linesOf(rows).flatMap((row) => linesOf(columns).map((column) => [column, row]));

function parseCorner(text: string): Coordinate[] {
  const [, columnDollar, column, rowDollar, row] = text.match(/(\$?)([A-H])(\$?)(\d+)/)!;
  return cellOf(column + row).map((at, axis) => ({ at, dollar: axis === 0 ? columnDollar : rowDollar }));
}

function parseArea(text: string): Area {
  const [first, last = first] = text.split(":").map(parseCorner);
  return ordered(first.map((coordinate, axis) => [coordinate, last[axis]]));
}

const WHOLE = parseArea("A1:H12");

function contains(outer: Area, inner: Area): boolean {
  return inner.every(([a, b], axis) => outer[axis][0].at <= a.at && b.at <= outer[axis][1].at);
}

function parseBinary(tokens: string[], level = 1): Formula {
  if (level > 2) return parseUnary(tokens);
  let formula = parseBinary(tokens, level + 1);
  while (PRECEDENCE[tokens[0]] === level)
    formula = apply(tokens.shift()!, formula, parseBinary(tokens, level + 1));
  return formula;
}

function parseUnary(tokens: string[]): Formula {
  const token = tokens.shift()!;
  if (token === "-") return apply("negate", parseUnary(tokens));
  if (/^\d/.test(token)) return { kind: "number", value: Number(token) };
  if (token.startsWith("SUM")) return { kind: "sum", area: parseArea(token.slice("SUM(".length, -1)) };
  if (!token.endsWith("(")) return { kind: "ref", area: parseArea(token) };
  const parts = [parseBinary(tokens)];
  while (tokens.shift() === ",") parts.push(parseBinary(tokens));
  return token === "(" ? parts[0] : apply(token.slice(0, -1), ...parts);
}

const parseFormula = (text: string): Formula => parseBinary(text.match(/SUM\(.*?\)|IF\(|TRY\(|[$\w]+|./g)!);

function formatCorner([columns, rows]: Area, end: number): string {
  return `${columns[end].dollar}${COLUMNS[columns[end].at]}${rows[end].dollar}${rows[end].at + 1}`;
}

function format(formula: Formula, leastLevel = 0): string {
  if (formula.kind === "number") return String(formula.value);
  if (formula.kind !== "apply") {
    const { kind, area } = formula;
    if (kind === "ref") return area ? formatCorner(area, 0) : "#REF";
    return `SUM(${area ? `${formatCorner(area, 0)}:${formatCorner(area, 1)}` : "#REF"})`;
  }
  const { operator, parts } = formula;
  if (operator === "negate") return `-${format(parts[0], 3)}`;
  const level = PRECEDENCE[operator];
  if (!level) return `${operator}(${parts.map((part) => format(part)).join(",")})`;
  const text = format(parts[0], level) + operator + format(parts[1], level + 1);
  return level < leastLevel ? `(${text})` : text;
}

function rewrite(formula: Formula, change: AreaChange): Formula {
  if (formula.kind === "number") return formula;
  if (formula.kind === "apply")
    return { ...formula, parts: formula.parts.map((part) => rewrite(part, change)) };
  return { ...formula, area: formula.area && change(formula.area) };
}

function shift(area: Area, offset: Cell, keepDollars: boolean): Area {
  const moved = ({ at, dollar }: Coordinate, axis: number): Coordinate => ({
    at: keepDollars && dollar ? at : at + offset[axis],
    dollar,
  });
  return ordered(area.map(([a, b], axis) => [moved(a, axis), moved(b, axis)]));
}

const offsetTo = (block: Area, target: Cell): Cell => corner(block, 0).map((at, axis) => target[axis] - at);

function copy(block: Area, offset: Cell): void {
  const change: AreaChange = (area) => [shift(area, offset, true)].find((moved) => contains(WHOLE, moved));
  const formulas = cellsOf(block).map((cell) => sheet.get(nameOf(cell)));
  cellsOf(shift(block, offset, false)).forEach((cell, index) => {
    const formula = formulas[index];
    if (formula) sheet.set(nameOf(cell), rewrite(formula, change));
    else sheet.delete(nameOf(cell));
  });
}

/** Cells go wherever refs to them go. */
function rearrange(change: AreaChange): void {
  const old = sheet;
  sheet = new Map();
  for (const [name, formula] of old) {
    const place = change(parseArea(name));
    if (place) sheet.set(nameOf(corner(place, 0)), rewrite(formula, change));
  }
}

function move(block: Area, offset: Cell): void {
  const target = shift(block, offset, false);
  rearrange((area) => {
    if (contains(block, area)) return shift(area, offset, false);
    return contains(target, area) ? undefined : area;
  });
}

function editLine(line: string, step: number): void {
  const axis = COLUMNS.includes(line) ? 0 : 1;
  const index = axis === 0 ? COLUMNS.indexOf(line) : Number(line) - 1;
  rearrange((area) => {
    const [first, last] = area[axis];
    const places = linesOf(area[axis])
      .filter((at) => at !== (step > 0 ? SIZES[axis] - 1 : index))
      .map((at) => (at < index ? at : at + step));
    if (places.length === 0) return undefined;
    return area.with(axis, [
      { ...first, at: places[0] },
      { ...last, at: places.at(-1)! },
    ]);
  });
}

const bounded = (value: number): Value => (Math.abs(value) > 999999 ? "#BIG" : value);

function calculate(operator: string, a: number, b: number): Value {
  if (operator === "/") return b === 0 ? "#DIV" : Math.floor(a / b);
  return bounded(operator === "+" ? a + b : operator === "-" ? a - b : a * b);
}

function valueOf(name: string, known: Map<string, Value>): Value {
  const formula = sheet.get(name);
  if (formula && !known.has(name)) {
    known.set(name, "#LOOP");
    known.set(name, evaluate(formula, known));
  }
  return known.get(name) ?? 0;
}

function total(area: Area, known: Map<string, Value>): Value {
  let sum = 0;
  for (const cell of cellsOf(area)) {
    const value = valueOf(nameOf(cell), known);
    if (typeof value === "string") return value;
    sum += value;
  }
  return bounded(sum);
}

function evaluate(formula: Formula, known: Map<string, Value>): Value {
  if (formula.kind === "number") return formula.value;
  if (formula.kind !== "apply") return formula.area ? total(formula.area, known) : "#REF";
  const { operator, parts } = formula;
  const first = evaluate(parts[0], known);
  if (typeof first === "string")
    return operator === "TRY" && first !== "#LOOP" ? evaluate(parts[1], known) : first;
  if (operator === "TRY") return first;
  if (operator === "negate") return -first;
  if (operator === "IF") return evaluate(parts[first > 0 ? 1 : 2], known);
  const second = evaluate(parts[1], known);
  return typeof second === "string" ? second : calculate(operator, first, second);
}

function show(name: string): string {
  const formula = sheet.get(name);
  return formula ? `${name} ${format(formula)} ${valueOf(name, new Map())}` : `${name} empty`;
}

function listValues(): string {
  const known = new Map<string, Value>();
  const names = cellsOf(WHOLE)
    .map(nameOf)
    .filter((name) => sheet.has(name));
  return ["values", ...names.map((name) => `${name}=${valueOf(name, known)}`)].join(" ");
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [verb, a, b] = line.split(" ");
  if (verb === "set") sheet.set(a, parseFormula(b));
  else if (verb === "clear") sheet.delete(a);
  else if (verb === "copy") copy(parseArea(a), offsetTo(parseArea(a), cellOf(b)));
  else if (verb === "move") move(parseArea(a), offsetTo(parseArea(a), cellOf(b)));
  else if (verb === "insert" || verb === "delete") editLine(a, verb === "insert" ? 1 : -1);
  else console.log(verb === "show" ? show(a) : listValues());
}
