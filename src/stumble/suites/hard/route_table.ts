import { readFileSync } from "fs";

/** The addresses from `low` to `high` accept the outcomes whose bits are set in `outcomes`. */
interface Range {
  low: number;
  high: number;
  outcomes: number;
}

/** Each rule is its prefix, `~` and its hop, so that plain string order is the order of rules. */
interface Table {
  price: number;
  rules: string[];
}

// An outcome is an index into this, so "unrouted" is 0.
const OUTCOMES = "-abcd";
const EMPTY: Table = { price: 0, rules: [] };
const IMPOSSIBLE: Table = { price: Infinity, rules: [] };
const [header, priceLine, ...commands] = readFileSync(0, "utf8").trim().split("\n");
const size = 2 ** Number(header.split(" ")[0]);
const prices = [Infinity, ...priceLine.split(" ").map(Number)];

function concatenate(a: Table, b: Table): Table {
  return a.price + b.price === Infinity
    ? IMPOSSIBLE
    : { price: a.price + b.price, rules: a.rules.concat(b.rules) };
}

function better(a: Table, b: Table): Table {
  const gap = a.price === b.price ? a.rules.length - b.rules.length : a.price - b.price;
  if (gap !== 0) return gap < 0 ? a : b;
  const index = a.rules.findIndex((rule, at) => rule !== b.rules[at]);
  return index < 0 || a.rules[index] < b.rules[index] ? a : b;
}

/** The best rules strictly below the prefix, for each outcome that its addresses would otherwise get. */
function bestBelow(ranges: Range[], prefix: string, start: number, span: number): Table[] {
  const inside = ranges.filter(({ low, high }) => low < start + span && high >= start);
  if (inside.length === 1)
    return prices.map((_, outcome) => ((inside[0].outcomes >> outcome) & 1 ? EMPTY : IMPOSSIBLE));
  const zeros = bestFrom(inside, `${prefix}0`, start, span / 2);
  const ones = bestFrom(inside, `${prefix}1`, start + span / 2, span / 2);
  return zeros.map((table, outcome) => concatenate(table, ones[outcome]));
}

/** The same, but the prefix may have a rule of its own. */
function bestFrom(ranges: Range[], prefix: string, start: number, span: number): Table[] {
  const below = bestBelow(ranges, prefix, start, span);
  const withRule = below
    .map((table, hop) => concatenate(table, { price: prices[hop], rules: [`${prefix}~${OUTCOMES[hop]}`] }))
    .reduce(better);
  return below.map((table) => better(table, withRule));
}

function changed(verb: string, old: number, given: number): number {
  if (verb === "set") return given;
  return verb === "add" ? old | given : old & ~given || old;
}

function edit(ranges: Range[], verb: string, from: number, to: number, given: number): Range[] {
  const pieces = ranges.flatMap(({ low, high, outcomes }) => [
    { low, high: Math.min(high, from - 1), outcomes },
    { low: Math.max(low, from), high: Math.min(high, to), outcomes: changed(verb, outcomes, given) },
    { low: Math.max(low, to + 1), high, outcomes },
  ]);
  return pieces.filter(({ low, high }) => low <= high);
}

let ranges: Range[] = [{ low: 0, high: size - 1, outcomes: 1 }];
for (const [verb, from, to, word] of commands.map((line) => line.split(" "))) {
  if (verb === "table") {
    const [{ price, rules }] = bestFrom(ranges, "", 0, size);
    console.log([`price ${price} rules ${rules.length}`, ...rules].join("\n").replaceAll("~", "* "));
  } else {
    const given = [...word].reduce((bits, outcome) => bits | (1 << OUTCOMES.indexOf(outcome)), 0);
    ranges = edit(ranges, verb, Number(from), Number(to), given);
  }
}
