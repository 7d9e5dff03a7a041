import { readFileSync } from "fs";

interface Trade {
  id: string;
  day: number;
  quantity: number;
  amount: number;
  /** Only a sale has one. */
  method?: string;
}

/** Shares of one buy that are next to each other and alike. */
interface Lot {
  buy: Trade;
  count: number;
  basis: number;
  start: number;
  isReplacement: boolean;
}

interface Replay {
  /** The unsold shares in purchase order, with those of buys that are still to come. */
  lots: Lot[];
  figures: Map<string, string>;
  refused?: string;
}

const PICK_ORDERS: Record<string, (a: Lot, b: Lot) => number> = {
  fifo: (a, b) => a.start - b.start,
  lifo: (a, b) => b.start - a.start,
  hifo: (a, b) => b.basis - a.basis,
};

/** The trade's amount shared over its shares, as runs with the same part. */
function shareAmount({ amount, quantity }: Trade): { count: number; each: number }[] {
  const [each, extra] = [Math.floor(amount / quantity), amount % quantity];
  return [
    { count: extra, each: each + 1 },
    { count: quantity - extra, each },
  ].filter(({ count }) => count > 0);
}

function lotsOf(buy: Trade): Lot[] {
  const common = { buy, start: buy.day, isReplacement: false };
  return shareAmount(buy).map(({ count, each }) => ({ ...common, count, basis: each }));
}

/** Takes the sale's shares out of the lots, and returns them with each share's result. */
function pickShares(held: Lot[], sale: Trade): { sold: Lot; result: number }[] {
  const order = held.toSorted(PICK_ORDERS[sale.method!]);
  const picked = [];
  for (const part of shareAmount(sale)) {
    for (const lot of order) {
      const count = Math.min(lot.count, part.count);
      if (count > 0) picked.push({ sold: { ...lot, count }, result: part.each - lot.basis });
      lot.count -= count;
      part.count -= count;
    }
  }
  return picked;
}

/** Finds replacements for shares sold at a loss, and returns how many it found. */
function wash(lots: Lot[], sold: Lot, loss: number, day: number): number {
  let left = sold.count;
  for (let index = 0; index < lots.length && left > 0; index++) {
    const lot = lots[index];
    if (lot.count === 0 || lot.isReplacement || lot.buy === sold.buy || Math.abs(lot.buy.day - day) > 30)
      continue;
    const count = Math.min(left, lot.count);
    const start = lot.start - (day - sold.start);
    lots.splice(index, 0, { buy: lot.buy, count, basis: lot.basis + loss, start, isReplacement: true });
    lot.count -= count;
    left -= count;
  }
  return sold.count - left;
}

function sell(lots: Lot[], held: Lot[], sale: Trade): string {
  let [short, long, washed] = [0, 0, 0];
  for (const { sold, result } of pickShares(held, sale)) {
    const replaced = result < 0 ? wash(lots, sold, -result, sale.day) : 0;
    washed -= replaced * result;
    if (sale.day - sold.start > 365) long += (sold.count - replaced) * result;
    else short += (sold.count - replaced) * result;
  }
  return `${short} ${long} ${washed}`;
}

function replay(entered: Trade[], lastDay = Infinity): Replay {
  const trades = entered.toSorted((a, b) => a.day - b.day);
  let lots = trades.filter((trade) => !trade.method).flatMap(lotsOf);
  const figures = new Map<string, string>();
  const past = new Set<Trade>();
  for (const trade of trades.filter(({ day }) => day <= lastDay)) {
    past.add(trade);
    if (!trade.method) continue;
    const held = lots.filter((lot) => past.has(lot.buy));
    if (held.reduce((sum, lot) => sum + lot.count, 0) < trade.quantity)
      return { lots, figures, refused: trade.id };
    figures.set(trade.id, sell(lots, held, trade));
    lots = lots.filter((lot) => lot.count > 0);
  }
  return { lots, figures };
}

let ledger: Trade[] = [];
let figures = new Map<string, string>();

function propose(trades: Trade[]): string {
  const result = replay(trades);
  if (result.refused) return `refused ${result.refused}`;
  const changed = [...result.figures].filter(([id, text]) => figures.get(id) !== text);
  [ledger, figures] = [trades, result.figures];
  return ["ok", ...changed.map((pair) => pair.join(" "))].join("\n");
}

function listLots(day: number): string {
  const runs: Lot[] = [];
  for (const lot of replay(ledger, day).lots.filter(({ buy }) => buy.day <= day)) {
    const last = runs.at(-1);
    if (last?.buy === lot.buy && last.basis === lot.basis && last.start === lot.start)
      last.count += lot.count;
    else runs.push(lot);
  }
  return ["lots", ...runs.map(({ buy, count, basis, start }) => `${buy.id}:${count}:${basis}:${start}`)].join(
    " ",
  );
}

function obey([verb, id, ...args]: string[]): string {
  if (verb === "lots") return listLots(Number(id));
  if (verb === "void") {
    const rest = ledger.filter((trade) => trade.id !== id);
    return rest.length < ledger.length ? propose(rest) : `unknown ${id}`;
  }
  const [day, quantity, amount] = args.map(Number);
  return propose([...ledger, { id, day, quantity, amount, method: args[3] }]);
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) console.log(obey(line.split(" ")));
