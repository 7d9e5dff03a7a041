import { readFileSync } from "fs";

interface Order {
  id: string;
  owner: string;
  /** 1 for a buy and -1 for a sell. */
  side: number;
  price: number;
  remainder: number;
  slice: number;
  peak: number;
  minimum: number;
  ioc: boolean;
  stop?: number;
  group?: number;
  status: "waiting" | "queued" | "executing" | "resting" | "gone";
  /** When it joined the back of its price's queue, or of the triggered orders. */
  ticket: number;
}

const orders: Order[] = [];
const output: string[] = [];
let tickets = 0;

const withStatus = (status: Order["status"]): Order[] => orders.filter((order) => order.status === status);

function resting(side: number): Order[] {
  const own = withStatus("resting").filter((order) => order.side === side);
  return own.sort((a, b) => side * (b.price - a.price) || a.ticket - b.ticket);
}

function rest(order: Order): void {
  order.status = "resting";
  order.slice = Math.min(order.peak, order.remainder);
  order.ticket = tickets++;
}

function shrink(order: Order, quantity: number): void {
  order.remainder -= quantity;
  order.slice = Math.min(order.slice, order.remainder);
  if (order.remainder === 0) order.status = "gone";
}

function cancel(order: Order): void {
  order.status = "gone";
  output.push(`cancel ${order.id}`);
}

function afterTrade(parties: Order[], price: number): void {
  for (const order of orders) {
    if (order.status === "gone" || order.group === undefined || parties.includes(order)) continue;
    if (parties.some(({ group }) => group === order.group)) cancel(order);
  }
  for (const order of withStatus("waiting").filter(({ side, stop }) => side * (price - stop!) >= 0)) {
    order.status = "queued";
    order.ticket = tickets++;
  }
}

/** Returns the quantity traded. */
function meet(incoming: Order, other: Order): number {
  const washes = incoming.owner === other.owner;
  const quantity = Math.min(incoming.remainder, washes ? other.remainder : other.slice);
  if (!washes) other.slice -= quantity;
  shrink(incoming, quantity);
  shrink(other, quantity);
  if (washes) {
    output.push(`wash ${incoming.id} ${other.id} ${quantity}`);
    return 0;
  }
  output.push(`trade ${incoming.id} ${other.id} ${quantity} ${other.price}`);
  if (other.slice === 0 && other.remainder > 0) {
    other.peak *= 2;
    rest(other);
  }
  afterTrade([incoming, other], other.price);
  return quantity;
}

function match(order: Order): number {
  let traded = 0;
  while (order.remainder > 0) {
    const [other] = resting(-order.side);
    if (!other || order.side * (order.price - other.price) < 0) break;
    traded += meet(order, other);
  }
  return traded;
}

function execute(order: Order): void {
  order.status = "executing";
  const saved = order.minimum > 0 ? orders.map((other) => ({ ...other })) : [];
  const printed = output.length;
  if (match(order) < order.minimum) {
    saved.forEach((old, index) => Object.assign(orders[index], old));
    output.length = printed;
    order.status = "gone";
    output.push(`kill ${order.id}`);
  } else if (order.remainder > 0) {
    order.minimum = 0;
    if (order.ioc) order.status = "gone";
    else rest(order);
    output.push(`${order.ioc ? "expire" : "rest"} ${order.id} ${order.remainder}`);
  }
}

function place(side: number, [id, owner, price, quantity, ...settings]: string[]): void {
  const options = new Map(settings.map((text) => [text.split("=")[0], Number(text.split("=")[1])]));
  const order: Order = {
    id,
    owner,
    side,
    price: Number(price),
    remainder: Number(quantity),
    slice: 0,
    peak: options.get("peak") ?? Infinity,
    minimum: options.get("min") ?? 0,
    ioc: options.has("ioc"),
    stop: options.get("stop"),
    group: options.get("group"),
    status: "waiting",
    ticket: 0,
  };
  orders.push(order);
  if (order.stop === undefined) execute(order);
}

function amend(order: Order, price: number, quantity: number): void {
  output.push(`amend ${order.id}`);
  const keepsPlace = order.status === "waiting" || (price === order.price && quantity <= order.remainder);
  order.price = price;
  shrink(order, order.remainder - quantity);
  if (!keepsPlace) execute(order);
}

function listSide(title: string, side: number): string {
  return [title, ...resting(side).map((it) => `${it.id}:${it.price}:${it.slice}/${it.remainder}`)].join(" ");
}

function obey([verb, ...args]: string[]): void {
  const order = orders.find(({ id, status }) => id === args[0] && status !== "gone");
  if (verb === "buy" || verb === "sell") place(verb === "buy" ? 1 : -1, args);
  else if (verb === "book") output.push(listSide("bids", 1), listSide("asks", -1));
  else if (!order) output.push(`unknown ${args[0]}`);
  else if (verb === "cancel") cancel(order);
  else amend(order, Number(args[1]), Number(args[2]));
}

const nextTriggered = (): Order | undefined => withStatus("queued").sort((a, b) => a.ticket - b.ticket)[0];

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  obey(line.split(" "));
  for (let order = nextTriggered(); order; order = nextTriggered()) {
    output.push(`trigger ${order.id}`);
    execute(order);
  }
}
console.log(output.join("\n"));
