import { readFileSync } from "fs";

interface Account {
  parent?: Account;
  children: Account[];
  weight: number;
  floor: number;
  cap: number;
  balance: number;
}

/** One child's coins: the Jth has the key (base + step * J) / weight, and the least key goes first. */
interface Lane {
  base: number;
  step: number;
  weight: number;
  tieBreak: number;
}

/** Paying or taking. A child is preferred for its first `urgent` coins, and can move `most` in all. */
interface Direction {
  sign: number;
  urgent: (account: Account) => number;
  most: (account: Account) => number;
  lane: (balance: number, weight: number) => Lane;
}

const MOST_COINS = 1e11;
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function limitedByChildren(account: Account, own: number, measure: (child: Account) => number): number {
  return Math.max(0, account.children.length > 0 ? Math.min(own, sum(account.children.map(measure))) : own);
}

const room = (account: Account): number => limitedByChildren(account, account.cap - account.balance, room);
const spare = (account: Account): number =>
  limitedByChildren(account, account.balance - account.floor, spare);

function need(account: Account): number {
  return Math.min(room(account), Math.max(account.floor - account.balance, sum(account.children.map(need))));
}

const PAY: Direction = {
  sign: 1,
  urgent: need,
  most: room,
  lane: (balance, weight) => ({ base: 2 * balance + 1, step: 2, weight, tieBreak: -weight }),
};

const TAKE: Direction = {
  sign: -1,
  urgent: spare,
  most: (account) => account.balance,
  lane: (balance, weight) => ({ base: -balance, step: 1, weight, tieBreak: weight }),
};

/** Finds the greatest integer from `low` to `high` that passes, given that `low` does. */
function lastPassing(low: number, high: number, passes: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function apportion(lanes: Lane[], limits: number[], coins: number): number[] {
  if (coins >= sum(limits)) return limits;
  const below = (key: number): number[] =>
    lanes.map(({ base, step, weight }, i) =>
      Math.max(0, Math.min(limits[i], Math.ceil((key * weight - base) / step))),
    );
  const counts = below(lastPassing(-MOST_COINS, 2 * MOST_COINS + 2, (key) => sum(below(key)) <= coins));
  const numerator = (i: number): number => lanes[i].base + lanes[i].step * counts[i];
  const compare = (i: number, j: number): number =>
    numerator(i) * lanes[j].weight - numerator(j) * lanes[i].weight || lanes[i].tieBreak - lanes[j].tieBreak;
  for (let left = coins - sum(counts); left > 0; left--) {
    const candidates = [...lanes.keys()].filter((i) => counts[i] < limits[i]);
    counts[candidates.reduce((best, i) => (compare(i, best) < 0 ? i : best))]++;
  }
  return counts;
}

function shareOut({ children }: Account, coins: number, { sign, urgent, most, lane }: Direction): number[] {
  const lanesAfter = (moved: number[]): Lane[] =>
    children.map((child, i) => lane(child.balance + sign * moved[i], child.weight));
  const first = apportion(lanesAfter(children.map(() => 0)), children.map(urgent), coins);
  if (sum(first) === coins) return first;
  const limits = children.map((child, i) => most(child) - first[i]);
  return apportion(lanesAfter(first), limits, coins - sum(first)).map((count, i) => count + first[i]);
}

function moveDown(account: Account, coins: number, direction: Direction): void {
  shareOut(account, coins, direction).forEach((share, i) => moveDown(account.children[i], share, direction));
  account.balance += direction.sign * coins;
}

const ancestors = ({ parent }: Account): Account[] => (parent ? [parent, ...ancestors(parent)] : []);

function move(account: Account, wanted: number, direction: Direction): number {
  const above = ancestors(account);
  const caps = direction === PAY ? above.map(({ cap, balance }) => Math.max(0, cap - balance)) : [];
  const coins = Math.min(wanted, direction.most(account), ...caps);
  moveDown(account, coins, direction);
  for (const ancestor of above) ancestor.balance += direction.sign * coins;
  return coins;
}

function received(account: Account, paidToRoot: number): number {
  const { parent } = account;
  if (!parent) return paidToRoot;
  return shareOut(parent, received(parent, paidToRoot), PAY)[parent.children.indexOf(account)];
}

const root: Account = { children: [], weight: 1, floor: 0, cap: MOST_COINS, balance: 0 };
const accounts = new Map([["root", root]]);

function when(account: Account, target: number): string {
  const fallsShort = (coins: number): boolean => account.balance + received(account, coins) < target;
  if (fallsShort(room(root))) return "never";
  return `after ${lastPassing(-1, room(root), fallsShort) + 1}`;
}

function declare(name: string, parent: Account, [weight, floor, cap]: number[]): void {
  const account: Account = { parent, children: [], weight, floor, cap, balance: 0 };
  parent.children.push(account);
  accounts.set(name, account);
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [verb, name, ...args] = line.split(" ");
  const account = accounts.get(name)!;
  const numbers = args.map(Number);
  if (verb === "account") declare(name, accounts.get(args[0])!, numbers.slice(1));
  else if (verb === "set") [account.weight, account.floor, account.cap] = numbers;
  else if (verb === "pay") console.log(`paid ${move(account, numbers[0], PAY)}`);
  else if (verb === "take") console.log(`took ${move(account, numbers[0], TAKE)}`);
  else if (verb === "when") console.log(when(account, numbers[0]));
  else console.log(["balances", ...[...accounts.values()].slice(1).map(({ balance }) => balance)].join(" "));
}
