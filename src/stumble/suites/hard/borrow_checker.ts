import { readFileSync } from "fs";

interface Statement {
  line: number;
  verb: string;
  args: string[];
  body: Statement[];
  otherwise: Statement[];
}

/** A point of the flow graph. A deferred statement has one for each way out of its block. */
interface Point {
  statement?: Statement;
  next: Point[];
}

/** Where each jump leads, by way of the defers that it must run. Loops are listed innermost first. */
interface Exits {
  breaks: Point[];
  continues: Point[];
  finish: Point;
}

const ACCESSES = ["read", "write", "move", "share", "lend"];
const SIMPLE = [...ACCESSES, "join", "use"];
const lines = readFileSync(0, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.trim().split(" "));
const simpleLines: number[] = [];
let position = 0;

function parseBlock(): Statement[] {
  const block: Statement[] = [];
  while (position < lines.length) {
    const [verb, ...args] = lines[position++];
    if (verb === "end" || verb === "else") break;
    const statement: Statement = { line: position, verb, args, body: [], otherwise: [] };
    if (SIMPLE.includes(verb)) simpleLines.push(position);
    if (["if", "block", "loop", "defer"].includes(verb)) {
      statement.body = parseBlock();
      if (lines[position - 1][0] === "else") statement.otherwise = parseBlock();
    }
    block.push(statement);
  }
  return block;
}

function link(block: Statement[], after: Point, exits: Exits): Point {
  if (block.length === 0) return after;
  const [statement, ...rest] = block;
  const { verb, args, body } = statement;
  if (verb === "break") return exits.breaks[Number(args[0]) - 1];
  if (verb === "continue") return exits.continues[Number(args[0]) - 1];
  if (verb === "return") return exits.finish;
  if (verb === "defer") {
    const via = (target: Point): Point => link(body, target, exits);
    const [breaks, continues] = [exits.breaks.map(via), exits.continues.map(via)];
    return link(rest, via(after), { breaks, continues, finish: via(exits.finish) });
  }
  const next = link(rest, after, exits);
  if (verb === "block") return link(body, next, exits);
  if (verb === "if") return { next: [link(body, next, exits), link(statement.otherwise, next, exits)] };
  if (verb !== "loop") return { statement, next: [next] };
  const head: Point = { next: [] };
  const inner = { ...exits, breaks: [next, ...exits.breaks], continues: [head, ...exits.continues] };
  head.next.push(link(body, head, inner));
  return head;
}

/** Carries facts forwards along every path, showing `step` each pair of a point and a fact once. */
function flow(starts: Point[], fact: string, step: (point: Point, fact: string) => string[]): void {
  const seen = new Map<Point, Set<string>>();
  const pending = starts.map((point): [Point, string] => [point, fact]);
  for (const [point, current] of pending) {
    const facts = seen.get(point) ?? new Set<string>();
    if (facts.has(current)) continue;
    seen.set(point, facts.add(current));
    for (const result of point.statement ? step(point, current) : [current]) {
      for (const next of point.next) pending.push([next, result]);
    }
  }
}

const placeOf = (statement: Statement): string => statement.args.at(-1)!;
const isLoan = (statement: Statement): boolean => statement.verb === "share" || statement.verb === "lend";

function accesses(statement: Statement, place: string): boolean {
  const own = placeOf(statement);
  return ACCESSES.includes(statement.verb) && (own.startsWith(place) || place.startsWith(own));
}

function holdersAfter(statement: Statement, holder: string): string[] {
  const [target, ...sources] = statement.args;
  if (!isLoan(statement) && statement.verb !== "join") return [holder];
  const kept = target === holder ? [] : [holder];
  return statement.verb === "join" && sources.includes(holder) ? [...kept, target] : kept;
}

const firstUses = new Map<Point, Map<string, number>>();

/** The smallest line that can use a loan which `holder` has just after the point. */
function firstUse(from: Point, holder: string): number {
  const known = firstUses.get(from) ?? new Map<string, number>();
  firstUses.set(from, known);
  if (!known.has(holder)) {
    let first = Infinity;
    flow(from.next, holder, (point, current) => {
      const statement = point.statement!;
      if (statement.verb === "use" && statement.args[0] === current) first = Math.min(first, statement.line);
      return holdersAfter(statement, current);
    });
    known.set(holder, first);
  }
  return known.get(holder)!;
}

const conflicts = lines.map(() => new Map<number, number>());
const empties = lines.map(() => new Set<number>());

function traceLoan(origin: Point, loan: Statement): void {
  flow(origin.next, loan.args[0], (point, holder) => {
    const statement = point.statement!;
    const holders = holdersAfter(statement, holder);
    const harmless = loan.verb === "share" && ["read", "share"].includes(statement.verb);
    if (!harmless && accesses(statement, placeOf(loan))) {
      const found = conflicts[statement.line - 1];
      const use = Math.min(found.get(loan.line) ?? Infinity, ...holders.map((name) => firstUse(point, name)));
      if (use < Infinity) found.set(loan.line, use);
    }
    return holders;
  });
}

function leavesOf(place: string): string[] {
  return place.length === "a.x.x".length ? [place] : [`${place}.x`, `${place}.y`].flatMap(leavesOf);
}

function traceMove(origin: Point, move: Statement): void {
  for (const leaf of leavesOf(placeOf(move))) {
    flow(origin.next, leaf, (point) => {
      const statement = point.statement!;
      if (!accesses(statement, leaf)) return [leaf];
      if (statement.verb !== "write") empties[statement.line - 1].add(move.line);
      return statement.verb === "write" || statement.verb === "move" ? [] : [leaf];
    });
  }
}

const finish: Point = { next: [] };
const reached = new Set<number>();
flow([link(parseBlock(), finish, { breaks: [], continues: [], finish })], "", (point, fact) => {
  const statement = point.statement!;
  reached.add(statement.line);
  if (isLoan(statement)) traceLoan(point, statement);
  if (statement.verb === "move") traceMove(point, statement);
  return [fact];
});

function reportsFor(line: number): string[] {
  if (!reached.has(line)) return [`${line}: dead`];
  const loans = [...conflicts[line - 1]].sort((a, b) => a[0] - b[0]);
  const moves = [...empties[line - 1]].sort((a, b) => a - b);
  return [
    ...loans.map(([loan, use]) => `${line}: conflict ${loan} ${use}`),
    ...moves.map((move) => `${line}: empty ${move}`),
  ];
}

const reports = simpleLines.flatMap(reportsFor);
console.log([...reports, `errors ${reports.length}`].join("\n"));
