import { readFileSync } from "fs";

interface Directory {
  kind: "directory";
  entries: Map<string, Item>;
  quota: number;
  home?: Entry;
}

type Item = Directory | { kind: "file"; size: number } | { kind: "symlink"; path: string };

interface Entry {
  directory: Directory;
  name: string;
}

/** How many more symlinks a path may follow. */
interface Budget {
  left: number;
}

class Failure extends Error {}

const newDirectory = (quota = Infinity): Directory => ({ kind: "directory", entries: new Map(), quota });
const newBudget = (): Budget => ({ left: 6 });
const root = newDirectory();
let current = root;
let undoLog: (() => void)[] = [];

function fail(reason: string): never {
  throw new Failure(reason);
}

const itemAt = ({ directory, name }: Entry): Item | undefined => directory.entries.get(name);
const asDirectory = (item: Item): Directory => (item.kind === "directory" ? item : fail("notdir"));
const lineage = (it: Directory): Directory[] => (it.home ? [...lineage(it.home.directory), it] : [it]);
const realPath = (directory: Directory): string => (directory.home ? entryPath(directory.home) : "/");
const entryPath = ({ directory, name }: Entry): string =>
  `${directory.home ? realPath(directory) : ""}/${name}`;

function spend(budget: Budget): void {
  if (budget.left-- === 0) fail("loop");
}

function resolve(path: string, from = current, budget = newBudget()): Item {
  let place: Item = path.startsWith("/") ? root : from;
  for (const name of path.split("/").filter(Boolean)) {
    const directory: Directory = asDirectory(place);
    if (name === "..") place = directory.home?.directory ?? root;
    else if (name !== ".") place = directory.entries.get(name) ?? fail("missing");
    if (place.kind === "symlink") {
      spend(budget);
      place = resolve(place.path, directory, budget);
    }
  }
  return place;
}

function resolveEntry(path: string, from = current, budget = newBudget()): Entry {
  const cut = path.lastIndexOf("/") + 1;
  return { directory: asDirectory(resolve(path.slice(0, cut), from, budget)), name: path.slice(cut) };
}

function attach(entry: Entry, item: Item | undefined): void {
  if (item) entry.directory.entries.set(entry.name, item);
  else entry.directory.entries.delete(entry.name);
  if (item?.kind === "directory") item.home = entry;
}

function store(entry: Entry, item: Item | undefined): void {
  const old = itemAt(entry);
  undoLog.push(() => attach(entry, old));
  attach(entry, item);
}

function assign<T extends object>(target: T, changes: Partial<T>): void {
  const old = { ...target };
  undoLog.push(() => Object.assign(target, old));
  Object.assign(target, changes);
}

function create(entry: Entry, item: Item): void {
  if (itemAt(entry)) fail("exists");
  store(entry, item);
}

function entriesBelow(directory: Directory, found: Entry[] = []): Entry[] {
  for (const [name, item] of directory.entries) {
    found.push({ directory, name });
    if (item.kind === "directory") entriesBelow(item, found);
  }
  return found;
}

function usage(directory: Directory): number {
  const items = entriesBelow(directory).map(itemAt);
  return [...new Set(items)].reduce(
    (sum, item) => sum + (item?.kind === "file" ? item.size : 0),
    items.length,
  );
}

function checkQuotas(): void {
  const [worst] = [root, ...entriesBelow(root).map(itemAt)]
    .filter((item) => item?.kind === "directory")
    .filter((directory) => directory.quota < Infinity && usage(directory) > directory.quota)
    .sort((a, b) => lineage(b).length - lineage(a).length || (realPath(a) < realPath(b) ? -1 : 1));
  if (worst) fail(`quota ${realPath(worst)}`);
}

function write(path: string, size: number, from = current, budget = newBudget()): void {
  if (!/[a-z]$/.test(path)) {
    resolve(path, from, budget);
    fail("isdir");
  }
  const entry = resolveEntry(path, from, budget);
  const item = itemAt(entry);
  if (!item) store(entry, { kind: "file", size });
  else if (item.kind === "file") assign(item, { size });
  else if (item.kind === "directory") fail("isdir");
  else {
    spend(budget);
    write(item.path, size, entry.directory, budget);
  }
}

function link(item: Item, entry: Entry): void {
  if (item.kind === "directory") fail("isdir");
  create(entry, item);
}

function remove(entry: Entry): void {
  const item = itemAt(entry) ?? fail("missing");
  if (item.kind === "directory" && lineage(current).includes(item)) fail("busy");
  store(entry, undefined);
}

function move(source: Entry, target: Entry): void {
  const item = itemAt(source) ?? fail("missing");
  const old = itemAt(target);
  if (item === old) return;
  if (item.kind === "directory" && lineage(target.directory).includes(item)) fail("inside");
  if (old && (old.kind === "directory") !== (item.kind === "directory")) fail("clash");
  if (old?.kind === "directory" && old.entries.size > 0) fail("notempty");
  if (old === current) fail("busy");
  store(source, undefined);
  store(target, item);
}

function duplicate(item: Item, copies = new Map<Item, Item>()): Item {
  if (item.kind !== "directory") {
    if (!copies.has(item)) copies.set(item, { ...item });
    return copies.get(item)!;
  }
  const directory = newDirectory(item.quota);
  for (const [name, child] of item.entries) attach({ directory, name }, duplicate(child, copies));
  return directory;
}

function stat(item: Item): string {
  if (item.kind !== "file") return `dir ${realPath(asDirectory(item))} ${usage(asDirectory(item))}`;
  return `file ${item.size} ${entriesBelow(root).filter((entry) => itemAt(entry) === item).length}`;
}

function leadsTo({ directory, name }: Entry, item: Item): boolean {
  try {
    return resolve(name, directory) === item;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

function find(item: Item): string {
  return [
    "found",
    ...entriesBelow(root)
      .filter((entry) => leadsTo(entry, item))
      .map(entryPath)
      .sort(),
  ].join(" ");
}

function obey([verb, a, b]: string[]): string {
  if (verb === "stat") return stat(resolve(a));
  if (verb === "find") return find(resolve(a));
  if (verb === "cd") {
    current = asDirectory(resolve(a));
    return realPath(current);
  }
  if (verb === "mkdir") create(resolveEntry(a), newDirectory());
  else if (verb === "symlink") create(resolveEntry(a), { kind: "symlink", path: b });
  else if (verb === "write") write(a, Number(b));
  else if (verb === "link") link(resolve(a), resolveEntry(b));
  else if (verb === "remove") remove(resolveEntry(a));
  else if (verb === "move") move(resolveEntry(a), resolveEntry(b));
  else if (verb === "quota") assign(asDirectory(resolve(a)), { quota: Number(b) });
  else {
    const copy = duplicate(resolve(a));
    create(resolveEntry(b), copy);
  }
  checkQuotas();
  return "ok";
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  undoLog = [];
  try {
    console.log(obey(line.split(" ")));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    for (const undo of undoLog.reverse()) undo();
    console.log(`error ${error.message}`);
  }
}
