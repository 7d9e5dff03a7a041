import { readFileSync } from "fs";

interface Doc {
  token: string;
  parts: Doc[];
  memo: Map<string, Layout[]>;
}

/** The current line. Its trailing spaces are written only when something follows them. */
interface Cursor {
  length: number;
  spaces: number;
  closed: boolean;
}

/** What a document wrote, the cost of the lines that it ended, and where it left the cursor. */
interface Layout {
  cost: number;
  breaks: number;
  text: string;
  end: Cursor;
}

function parse(tokens: string[]): Doc {
  const token = tokens.shift()!;
  const parts: Doc[] = [];
  if (token === "(") {
    while (tokens[0] !== ")") parts.push(parse(tokens));
    tokens.shift();
  }
  const arity = "|?".includes(token) ? 2 : "+@G".includes(token[0]) ? 1 : 0;
  for (let index = 0; index < arity; index++) parts.push(parse(tokens));
  return { token, parts, memo: new Map() };
}

const keyOf = ({ length, spaces, closed }: Cursor): number => (length * 4096 + spaces) * 2 + Number(closed);
const stay = (end: Cursor, text = ""): Layout => ({ cost: 0, breaks: 0, text, end });
const overflow = (length: number, width: number): number => Math.max(0, length - width) ** 2;

function compare(a: Layout, b: Layout): number {
  return a.cost - b.cost || a.breaks - b.breaks || (a.text < b.text ? -1 : Number(a.text > b.text));
}

function bestForEachEnd(layouts: Layout[]): Layout[] {
  const best = new Map<number, Layout>();
  for (const layout of layouts) {
    const rival = best.get(keyOf(layout.end));
    if (!rival || compare(layout, rival) < 0) best.set(keyOf(layout.end), layout);
  }
  return [...best.values()];
}

function concatenate(a: Layout, b: Layout): Layout {
  return { cost: a.cost + b.cost, breaks: a.breaks + b.breaks, text: a.text + b.text, end: b.end };
}

function write(word: string, at: Cursor): Layout[] {
  const end = { length: at.length + at.spaces + word.length, spaces: 0, closed: word === "#" };
  return at.closed ? [] : [stay(end, " ".repeat(at.spaces) + word)];
}

function layOutAtom(token: string, width: number, flat: boolean, indent: number, at: Cursor): Layout[] {
  if (!flat && "/,!".includes(token)) {
    const end = { length: 0, spaces: indent, closed: false };
    return [{ cost: overflow(at.length, width), breaks: 1, text: "\n", end }];
  }
  if (token === "_" || token === "/") return [stay({ ...at, spaces: at.spaces + 1 })];
  if (token === ",") return [stay(at)];
  return token === "!" ? [] : write(token, at);
}

function layOutParts(
  { token, parts }: Doc,
  width: number,
  flat: boolean,
  indent: number,
  at: Cursor,
): Layout[] {
  const inMode = (part: Doc, mode: boolean): Layout[] => layOut(part, width, mode, indent, at);
  const append = (heads: Layout[], part: Doc): Layout[] =>
    bestForEachEnd(
      heads.flatMap((head) =>
        layOut(part, width, flat, indent, head.end).map((tail) => concatenate(head, tail)),
      ),
    );
  switch (token) {
    case "(":
      return parts.reduce(append, [stay(at)]);
    case "@":
      return layOut(parts[0], width, flat, at.length + at.spaces, at);
    case "G":
      return bestForEachEnd([...inMode(parts[0], true), ...(flat ? [] : inMode(parts[0], false))]);
    case "|":
      return bestForEachEnd(parts.flatMap((part) => inMode(part, flat)));
    case "?":
      return inMode(parts[flat ? 0 : 1], flat);
    default:
      return layOut(parts[0], width, flat, indent + Number(token), at);
  }
}

function layOut(doc: Doc, width: number, flat: boolean, indent: number, at: Cursor): Layout[] {
  if (doc.token !== "(" && doc.parts.length === 0) return layOutAtom(doc.token, width, flat, indent, at);
  const key = `${flat ? "flat" : indent} ${keyOf(at)}`;
  if (!doc.memo.has(key)) doc.memo.set(key, layOutParts(doc, width, flat, indent, at));
  return doc.memo.get(key)!;
}

function render(width: number, doc: Doc): string {
  const [best] = layOut(doc, width, false, 0, { length: 0, spaces: 0, closed: false })
    .map((layout) => ({ ...layout, cost: layout.cost + overflow(layout.end.length, width) }))
    .sort(compare);
  return best ? `cost ${best.cost}\n[${best.text.replaceAll("\n", "]\n[")}]` : "impossible";
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [width, ...tokens] = line.split(" ");
  console.log(render(Number(width), parse(tokens)));
}
