import { readFileSync } from "fs";

interface Line {
  isHead: boolean;
  /** Its position in its block, and the number of the block's lines that follow it. */
  before: number;
  after: number;
  footnote: number;
}

interface Book {
  height: number;
  delayPrice: number;
  lines: Line[];
  figures: number[];
  /** For each number of text lines, how many figures they refer to. */
  references: number[];
}

/** What has been placed when a page begins. */
interface Progress {
  lines: number;
  figures: number;
  queued: number;
  isOdd: boolean;
}

interface Plan {
  cost: number;
  pages: string[];
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function addBlock(book: Book, isHead: boolean, tokens: string[]): void {
  tokens.forEach((token, before) => {
    const size = Number(token[1]);
    if (token[0] === "f") book.figures.push(size);
    book.lines.push({
      isHead,
      before,
      after: tokens.length - 1 - before,
      footnote: token[0] === "n" ? size : 0,
    });
    book.references.push(book.figures.length);
  });
}

function isFinished(book: Book, { lines, figures, queued }: Progress): boolean {
  return lines === book.lines.length && figures === book.figures.length && queued === 0;
}

function bodyHeight(text: Line[], figures: number[]): number {
  const gaps = text.slice(0, -1).filter((line) => line.after === 0 && !line.isHead).length;
  return sum(figures) + text.length + gaps + Number(text.length > 0 && figures.length > 0);
}

function mayEndWith(book: Book, line: Line): boolean {
  if (line.isHead) return line === book.lines.at(-1);
  return line.after === 0 || (line.before > 0 && line.after > 1);
}

/** An even page's delay depends on the page that faces it, so the odd page pays for both. */
function delayedFigures(book: Book, from: Progress, to: Progress): number {
  if (!from.isOdd) return 0;
  return sum([from.lines, to.lines].map((lines) => Math.max(0, book.references[lines] - to.figures)));
}

/** The page that goes up to the given text line and figure, if it is allowed. */
function makePage(book: Book, from: Progress, lines: number, figures: number): [Plan, Progress] | undefined {
  const text = book.lines.slice(from.lines, lines);
  const last = text.at(-1);
  if ((last && !mayEndWith(book, last)) || (from.isOdd && figures > book.references[lines])) return undefined;
  const body = bodyHeight(text, book.figures.slice(from.figures, figures));
  const footnotes = text.map((line) => line.footnote).filter((size) => size > 0);
  const waiting = from.queued + sum(footnotes);
  const taken = waiting > 0 ? Math.min(waiting, book.height - body - 1) : 0;
  const required = footnotes.length > 0 ? waiting - footnotes.at(-1)! + 1 : Math.min(waiting, 1);
  const used = body + (taken > 0 ? taken + 1 : 0);
  if (taken < required || used === 0 || used > book.height) return undefined;
  const to = { lines, figures, queued: waiting - taken, isOdd: !from.isOdd };
  const slack = isFinished(book, to) ? 0 : (book.height - used) ** 2;
  const split = last && last.after > 0 ? (from.isOdd ? 10 : 5) : 0;
  const cost = slack + split + 3 * to.queued + book.delayPrice * delayedFigures(book, from, to);
  return [{ cost, pages: [`${text.length}/${figures - from.figures}/${taken}`] }, to];
}

function bestPlan(book: Book, from: Progress, memo: Map<string, Plan>): Plan {
  if (isFinished(book, from)) return { cost: 0, pages: [] };
  const key = `${from.lines} ${from.figures} ${from.queued} ${from.isOdd}`;
  if (memo.has(key)) return memo.get(key)!;
  let best: Plan = { cost: Infinity, pages: [] };
  for (let figures = book.figures.length; figures >= from.figures; figures--) {
    const space = book.height - sum(book.figures.slice(from.figures, figures));
    for (let lines = Math.min(book.lines.length, from.lines + space); lines >= from.lines; lines--) {
      const [page, to] = makePage(book, from, lines, figures) ?? [];
      if (!page || !to) continue;
      const rest = bestPlan(book, to, memo);
      const cost = page.cost + rest.cost;
      if (cost < best.cost || (cost === best.cost && rest.pages.length + 1 < best.pages.length)) {
        best = { cost, pages: [...page.pages, ...rest.pages] };
      }
    }
  }
  memo.set(key, best);
  return best;
}

const books: Book[] = [];
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [verb, ...args] = line.split(" ");
  const [height, delayPrice] = args.map(Number);
  if (verb === "book") books.push({ height, delayPrice, lines: [], figures: [], references: [0] });
  else addBlock(books.at(-1)!, verb === "head", args);
}
for (const book of books) {
  const { cost, pages } = bestPlan(book, { lines: 0, figures: 0, queued: 0, isOdd: true }, new Map());
  console.log(cost === Infinity ? "impossible" : [cost, ...pages].join(" "));
}
