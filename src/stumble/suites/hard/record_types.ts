import { readFileSync } from "fs";

type Expr = string | Expr[];

/** An open record stands for its own rest variable, since no other record can have that variable. */
interface Type {
  kind: "variable" | "int" | "function" | "box" | "closed" | "open";
  parts: Map<string, Type>;
  mergedInto?: Type;
}

interface Binding {
  name: Expr;
  type: Type;
  /** The nodes that each use copies. A name that is not generalised has no such set. */
  generic?: Set<Type>;
}

class Mismatch extends Error {}

const LONGEST_TEXT = 150;
/** The nodes that the current definition has merged. */
let trail: Type[] = [];

const make = (kind: Type["kind"], parts: Iterable<[string, Type]> = []): Type => ({
  kind,
  parts: new Map(parts),
});
const arrow = (from: Type, to: Type): Type => make("function", Object.entries({ from, to }));
const boxOf = (content: Type): Type => make("box", Object.entries({ content }));
const isRecord = ({ kind }: Type): boolean => kind === "closed" || kind === "open";
const isFlexible = ({ kind }: Type): boolean => kind === "variable" || kind === "open";
const partsOf = (type: Type): Type[] => [...type.parts.values()].map(find);

function find(type: Type): Type {
  while (type.mergedInto) type = type.mergedInto;
  return type;
}

function parse(tokens: string[]): Expr {
  const token = tokens.shift()!;
  if (token !== "(") return token;
  const form: Expr[] = [];
  while (tokens[0] !== ")") form.push(parse(tokens));
  tokens.shift();
  return form;
}

function merge(type: Type, into: Type): void {
  if (type === into) return;
  type.mergedInto = into;
  trail.push(type);
}

function commonShape(a: Type, b: Type): Type {
  if (a.kind === "variable") return b;
  if (b.kind === "variable") return a;
  if (a.kind === "open" && b.kind === "open") return make("open", [...a.parts, ...b.parts]);
  if (b.kind === "open") return commonShape(b, a);
  const fits = a.kind === "open" ? b.kind === "closed" : a.kind === b.kind && a.parts.size === b.parts.size;
  if (!fits || [...a.parts.keys()].some((label) => !b.parts.has(label))) throw new Mismatch();
  return b;
}

function unify(left: Type, right: Type): Type {
  const [a, b] = [find(left), find(right)];
  if (a === b) return a;
  const shape = commonShape(a, b);
  merge(a, shape);
  merge(b, shape);
  for (const [label, part] of a.parts) if (b.parts.has(label)) unify(part, b.parts.get(label)!);
  return shape;
}

/** Only a merge can close a cycle, so the search starts from the merged nodes. */
function rejectBareCycles(): void {
  const finished = new Map<Type, boolean>();
  const visit = (type: Type): void => {
    if (isRecord(type) || finished.get(type)) return;
    if (finished.has(type)) throw new Mismatch();
    finished.set(type, false);
    partsOf(type).forEach(visit);
    finished.set(type, true);
  };
  trail.map(find).forEach(visit);
}

function reachable(starts: Type[], step: (type: Type) => Type[] = partsOf): Set<Type> {
  const found = new Set(starts.map(find));
  for (const type of found) for (const next of step(type)) found.add(next);
  return found;
}

const fixedNodes = (scope: Binding[]): Set<Type> =>
  reachable(scope.filter(({ generic }) => !generic).map(({ type }) => type));

function genericNodes(type: Type, scope: Binding[]): Set<Type> {
  const fixed = fixedNodes(scope);
  const holders = new Map([...reachable([type])].map((node): [Type, Type[]] => [node, []]));
  for (const node of holders.keys()) for (const part of partsOf(node)) holders.get(part)!.push(node);
  const variables = [...holders.keys()].filter((node) => isFlexible(node) && !fixed.has(node));
  return reachable(variables, (node) => holders.get(node)!);
}

function instantiate({ type, generic }: Binding): Type {
  const copies = new Map([...(generic ?? [])].map((node) => [node, make(node.kind)]));
  const copyOf = (node: Type): Type => copies.get(find(node)) ?? node;
  for (const [node, copy] of copies)
    for (const [label, part] of node.parts) copy.parts.set(label, copyOf(part));
  return copyOf(type);
}

function fieldsOf(form: Expr[]): [string, Expr][] {
  return form.flatMap((label, i): [string, Expr][] => (i % 2 === 1 ? [[label as string, form[i + 1]]] : []));
}

function isValue(expr: Expr): boolean {
  if (typeof expr === "string" || expr[0] === "fn") return true;
  if (expr[0] === "fix") return expr[2][0] === "fn";
  return expr[0] === "rec" && fieldsOf(expr).every(([, field]) => isValue(field));
}

function bind(name: Expr, expr: Expr, scope: Binding[]): Binding {
  const type = infer(expr, scope);
  return { name, type, generic: isValue(expr) ? genericNodes(type, scope) : undefined };
}

function inferAtom(word: string, scope: Binding[]): Type {
  if (!/^[a-z]/.test(word)) return make("int");
  const binding = scope.findLast(({ name }) => name === word);
  if (!binding) throw new Mismatch();
  return instantiate(binding);
}

function infer(expr: Expr, scope: Binding[]): Type {
  if (typeof expr === "string") return inferAtom(expr, scope);
  const [keyword, a, b, c] = expr;
  const fresh = make("variable");
  switch (keyword) {
    case "fn":
      return arrow(fresh, infer(b, [...scope, { name: a, type: fresh }]));
    case "fix":
      return unify(fresh, infer(b, [...scope, { name: a, type: fresh }]));
    case "let":
      return infer(c, [...scope, bind(a, b, scope)]);
    case "same":
      return unify(infer(a, scope), infer(b, scope));
    case "rec":
      return make(
        "closed",
        fieldsOf(expr).map(([label, field]) => [label, infer(field, scope)]),
      );
    case "with":
      return unify(infer(a, scope), make("open", [[b as string, infer(c, scope)]]));
    case "box":
      return boxOf(infer(a, scope));
    case "app":
      unify(infer(a, scope), arrow(infer(b, scope), fresh));
      return fresh;
    case "dot":
      unify(infer(a, scope), make("open", [[b as string, fresh]]));
      return fresh;
    default:
      unify(infer(a, scope), boxOf(fresh));
      return fresh;
  }
}

function areEqual(left: Type, right: Type, assumed = new Map<Type, Set<Type>>()): boolean {
  const [a, b] = [find(left), find(right)];
  if (a === b || assumed.get(a)?.has(b)) return true;
  if (isFlexible(a) || a.kind !== b.kind || a.parts.size !== b.parts.size) return false;
  assumed.set(a, (assumed.get(a) ?? new Set<Type>()).add(b));
  return [...a.parts].every(
    ([label, part]) => b.parts.has(label) && areEqual(part, b.parts.get(label)!, assumed),
  );
}

/** Gives the text piece by piece, with a node for each variable. Records are listed innermost first. */
function* spell(node: Type, records: Type[]): Generator<string | Type> {
  const type = find(node);
  if (type.kind === "variable") yield type;
  else if (type.kind === "int") yield "int";
  else if (isRecord(type)) yield* spellRecord(type, records);
  else {
    for (const [index, part] of partsOf(type).entries()) {
      yield type.kind === "box" ? "[" : "(>"[index];
      yield* spell(part, records);
    }
    yield type.kind === "box" ? "]" : ")";
  }
}

function* spellRecord(type: Type, records: Type[]): Generator<string | Type> {
  const distance = records.findIndex((outer) => areEqual(outer, type)) + 1;
  if (distance > 0) return yield `^${distance}`;
  yield "{";
  for (const [index, label] of [...type.parts.keys()].sort().entries()) {
    yield `${index > 0 ? "," : ""}${label}:`;
    yield* spell(type.parts.get(label)!, [type, ...records]);
  }
  if (type.kind === "open") yield* ["|", type];
  yield "}";
}

function format(type: Type, weak: Set<Type>): string {
  const variables: Type[] = [];
  let text = "";
  for (const piece of spell(type, [])) {
    if (typeof piece === "string") text += piece;
    else text += `${weak.has(piece) ? "w" : "t"}${variables.indexOf(piece) + 1 || variables.push(piece)}`;
    if (text.length > LONGEST_TEXT) return `${text.slice(0, LONGEST_TEXT)}...`;
  }
  return text;
}

const definitions: Binding[] = [];

function define(name: string, expr: Expr): string {
  trail = [];
  try {
    const binding = bind(name, expr, definitions);
    rejectBareCycles();
    definitions.push(binding);
    return format(binding.type, fixedNodes(definitions));
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    for (const type of trail) type.mergedInto = undefined;
    return "error";
  }
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [name, ...tokens] = line.match(/[()]|[^\s()]+/g)!;
  console.log(`${name} : ${define(name, parse(tokens))}`);
}
const weak = fixedNodes(definitions);
for (const { name, type, generic } of definitions)
  if (!generic) console.log(`${name} : ${format(type, weak)}`);
