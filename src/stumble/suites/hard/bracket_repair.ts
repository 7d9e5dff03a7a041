import { readFileSync } from "fs";

/** The text ends with its place's closing bracket, so that texts compare as they will in the whole. */
interface Repair {
  cost: number;
  text: string;
}

const OPENERS = ["", "(", "[", "{"];
const CLOSERS = ["", ")", "]", "}"];
const PLACES = [0, 1, 2, 3];
const [costLine, allowedLine, ...texts] = readFileSync(0, "utf8").trim().split("\n");
const [insertCost, deleteCost, replaceCost] = costLine.split(" ").map(Number);
const allowed = allowedLine.split(" ");

/** Indexed by place, start and end. */
type Table = Repair[][][];

/** Tries each way to begin the span; says whether its best repair got better. */
function improve(text: string, table: Table, place: number, start: number, end: number): boolean {
  const before = table[place][start][end];
  const costOf = (at: number, wanted: string): number => (text[at] === wanted ? 0 : replaceCost);
  const offer = (itemCost: number, item: string, restStart: number): void => {
    const [best, rest] = [table[place][start][end], table[place][restStart][end]];
    const cost = itemCost + rest.cost;
    if (cost < best.cost || (cost === best.cost && item + rest.text < best.text)) {
      table[place][start][end] = { cost, text: item + rest.text };
    }
  };
  offer(deleteCost, "", start + 1);
  if (allowed[place].includes("x")) offer(costOf(start, "x"), "x", start + 1);
  for (const pair of PLACES.slice(1).filter((pair) => allowed[place].includes(OPENERS[pair]))) {
    for (const from of [start, start + 1]) {
      const opening = from === start ? insertCost : costOf(start, OPENERS[pair]);
      for (let to = from; to <= end; to++) {
        const inner = table[pair][from][to];
        const item = OPENERS[pair] + inner.text;
        offer(opening + inner.cost + insertCost, item, to);
        if (to < end) offer(opening + inner.cost + costOf(to, CLOSERS[pair]), item, to + 1);
      }
    }
  }
  return table[place][start][end] !== before;
}

function repair(text: string): Repair {
  const cuts = [...Array(text.length + 1).keys()];
  const table: Table = CLOSERS.map((closer) =>
    cuts.map((start) => cuts.map((end) => ({ cost: start === end ? 0 : Infinity, text: closer }))),
  );
  for (let length = 1; length <= text.length; length++) {
    for (let start = 0; start + length <= text.length; start++) {
      // An inserted pair can hold the whole span, so its places depend on each other.
      while (PLACES.filter((place) => improve(text, table, place, start, start + length)).length > 0);
    }
  }
  return table[0][0][text.length];
}

for (const { cost, text } of texts.map(repair)) console.log(`${cost} ${text || "-"}`);
