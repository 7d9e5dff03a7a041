import { readFileSync } from "fs";

interface Operation {
  id: string;
  depth: number;
  view: Set<Operation>;
  /** An insert's letter, or a paint's colour. */
  symbol: string;
  undoneBy: Operation[];
  anchor?: Piece;
}

/** Characters of one insert that are next to each other. A piece of one character is never split again. */
interface Piece {
  insert: Operation;
  length: number;
  deletedBy: Operation[];
}

interface Paint {
  operation: Operation;
  first: Piece;
  last: Piece;
}

const operations = new Map<string, Operation>();
const pieces: Piece[] = [];
const paints: Paint[] = [];

const isStronger = (a: Operation, b: Operation): boolean =>
  a.depth === b.depth ? a.id < b.id : a.depth > b.depth;

function viewOf(parents: string): Set<Operation> {
  const named = parents === "-" ? [] : parents.split(",").map((id) => operations.get(id)!);
  return new Set(named.flatMap((parent) => [parent, ...parent.view]));
}

function inForce(view: Set<Operation>): Set<Operation> {
  const active = new Set<Operation>();
  for (const operation of [...operations.values()].reverse()) {
    if (view.has(operation) && !operation.undoneBy.some((undo) => active.has(undo))) active.add(operation);
  }
  return active;
}

function visiblePieces(active: Set<Operation>): Piece[] {
  return pieces.filter(
    ({ insert, deletedBy }) => active.has(insert) && !deletedBy.some((it) => active.has(it)),
  );
}

/** Leaves the piece with its first characters, and returns the rest, if there are any. */
function split(piece: Piece, length: number): Piece {
  if (length === 0 || length === piece.length) return piece;
  const rest = { ...piece, length: piece.length - length, deletedBy: [...piece.deletedBy] };
  pieces.splice(pieces.indexOf(piece) + 1, 0, rest);
  piece.length = length;
  return rest;
}

function characterAt(active: Set<Operation>, position: number): Piece {
  for (const piece of visiblePieces(active)) {
    if (position < piece.length) {
      const character = split(piece, position);
      split(character, 1);
      return character;
    }
    position -= piece.length;
  }
  throw new Error("positions are always in range");
}

function insert(operation: Operation, position: number, length: number): void {
  if (position > 0) operation.anchor = characterAt(inForce(operation.view), position - 1);
  let index = operation.anchor ? pieces.indexOf(operation.anchor) + 1 : 0;
  // Everything below a stronger sibling is stronger still, and whatever follows the siblings is weaker.
  while (index < pieces.length && isStronger(pieces[index].insert, operation)) index++;
  pieces.splice(index, 0, { insert: operation, length, deletedBy: [] });
}

function cover(operation: Operation, verb: string, position: number, length: number): void {
  const active = inForce(operation.view);
  const [first, last] = [characterAt(active, position), characterAt(active, position + length - 1)];
  if (verb === "paint") {
    paints.push({ operation, first, last });
    paints.sort((a, b) => (isStronger(a.operation, b.operation) ? -1 : 1));
    return;
  }
  const visible = visiblePieces(active);
  for (const piece of visible.slice(visible.indexOf(first), visible.indexOf(last) + 1))
    piece.deletedBy.push(operation);
}

function colourer(active: Set<Operation>): (piece: Piece) => string {
  const places = new Map(pieces.map((piece, index) => [piece, index]));
  const covers = ({ operation, first, last }: Paint, piece: Piece): boolean => {
    const place = places.get(piece)!;
    return places.get(first)! <= place && place <= places.get(last)! && !piece.insert.view.has(operation);
  };
  // An anchor comes before all that hangs from it, so its colour is known in time.
  const colours = new Map<Piece, string>();
  const baseColour = ({ anchor, view }: Operation): string =>
    anchor && paints.some((paint) => view.has(paint.operation) && covers(paint, anchor))
      ? colours.get(anchor)!
      : "0";
  for (const piece of pieces) {
    const strongest = paints.find((paint) => active.has(paint.operation) && covers(paint, piece));
    colours.set(piece, strongest?.operation.symbol ?? baseColour(piece.insert));
  }
  return (piece) => colours.get(piece)!;
}

function show(active: Set<Operation>): string {
  const colourOf = colourer(active);
  const runs: { look: string; length: number }[] = [];
  for (const piece of visiblePieces(active)) {
    const look = piece.insert.symbol + colourOf(piece);
    if (runs.at(-1)?.look !== look) runs.push({ look, length: 0 });
    runs.at(-1)!.length += piece.length;
  }
  const total = runs.reduce((sum, run) => sum + run.length, 0);
  return [total, ...runs.map(({ look, length }) => `${look}*${length}`)].join(" ");
}

function record(id: string, view: Set<Operation>, [verb, a, b, symbol]: string[]): void {
  const depth = 1 + Math.max(0, ...[...view].map((earlier) => earlier.depth));
  const operation: Operation = { id, depth, view, symbol, undoneBy: [] };
  operations.set(id, operation);
  if (verb === "undo") operations.get(a)!.undoneBy.push(operation);
  else if (verb === "insert") insert(operation, Number(a), Number(b));
  else cover(operation, verb, Number(a), Number(b));
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [id, parents, ...words] = line.split(" ");
  if (id === "show") console.log(show(inForce(viewOf(parents))));
  else record(id, viewOf(parents), words);
}
