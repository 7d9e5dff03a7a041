import { readFileSync } from "fs";

interface Item {
  parent: number;
  name: string;
}

/** The nodes by ID, in the order listed. */
type Outline = Map<number, Item>;

interface Vote {
  before: number;
  after: number;
  isNew: boolean;
}

function parseOutline(line: string): Outline {
  const nodes = line
    .split(" ")
    .slice(1)
    .map((text) => text.split(":"));
  return new Map(nodes.map(([id, parent, name]) => [Number(id), { parent: Number(parent), name }]));
}

function childrenIn(outline: Outline, parent: number): number[] {
  return [...outline.keys()].filter((id) => outline.get(id)!.parent === parent);
}

/** Everything that can be reached from the start in one or more steps. */
function reachable(start: number, step: (id: number) => number[]): Set<number> {
  const found = new Set(step(start));
  for (const id of found) for (const next of step(id)) found.add(next);
  return found;
}

function placeInTurn(children: number[], accepted: Map<number, number[]>): number[] {
  const placed: number[] = [];
  for (let left = children; left.length > 0; left = left.filter((id) => id !== placed.at(-1))) {
    const ready = left.filter((id) => !left.some((other) => accepted.get(other)!.includes(id)));
    const followers = ready.filter((id) => accepted.get(placed.at(-1)!)?.includes(id));
    placed.push(Math.min(...(followers.length > 0 ? followers : ready)));
  }
  return placed;
}

class Merge {
  private readonly merged: Outline = new Map();
  private readonly notes: [id: number, kind: string][] = [];

  constructor(
    private readonly base: Outline,
    private readonly ours: Outline,
    private readonly theirs: Outline,
  ) {}

  run(): string {
    for (const id of [...new Set([...this.ours.keys(), ...this.theirs.keys()])].sort((a, b) => a - b)) {
      this.merged.set(id, { parent: this.mergeField(id, "parent"), name: this.mergeField(id, "name") });
    }
    while (this.breakCycle());
    this.removeDoomed();
    const tree = ["tree", ...this.listBelow(0)].join(" ");
    this.notes.sort((a, b) => a[0] - b[0] || (a[1] < b[1] ? -1 : 1));
    return `${tree}\n${["notes", ...this.notes.map((note) => note.join(":"))].join(" ")}`;
  }

  private mergeField<K extends keyof Item>(id: number, field: K): Item[K] {
    const [base, ours, theirs] = [this.base, this.ours, this.theirs].map(
      (outline) => outline.get(id)?.[field],
    );
    if (ours === undefined || theirs === undefined) return (ours ?? theirs)!;
    if (ours === base) return theirs;
    if (theirs !== ours && theirs !== base) this.notes.push([id, field]);
    return ours;
  }

  private ancestors(id: number): Set<number> {
    return reachable(id, (child) => (child === 0 ? [] : [this.merged.get(child)!.parent]));
  }

  private breakCycle(): boolean {
    for (const [id, item] of this.merged) {
      const own = this.ours.get(id);
      if (!own || own.parent === item.parent || !this.ancestors(id).has(id)) continue;
      item.parent = own.parent;
      this.notes.push([id, "cycle"]);
      return true;
    }
    return false;
  }

  private removeDoomed(): void {
    const doomed = new Set<number>();
    for (const [id, old] of this.base) {
      if (this.ours.has(id) === this.theirs.has(id)) continue;
      const item = (this.ours.get(id) ?? this.theirs.get(id))!;
      if (item.name === old.name && item.parent === old.parent) doomed.add(id);
      else this.notes.push([id, "kept"]);
    }
    const safe = [...this.merged.keys()].filter((id) => !doomed.has(id));
    const needed = new Set(safe.flatMap((id) => [...this.ancestors(id)]));
    for (const id of doomed) {
      if (needed.has(id)) this.notes.push([id, "revived"]);
      else this.merged.delete(id);
    }
  }

  private votesOf(side: Outline, parent: number): Vote[] {
    const [siblings, old] = [childrenIn(side, parent), childrenIn(this.base, parent)];
    const votes: Vote[] = [];
    for (let distance = 1; distance < siblings.length; distance++) {
      siblings.slice(distance).forEach((after, index) => {
        const before = siblings[index];
        votes.push({
          before,
          after,
          isNew: !old.includes(before) || old.indexOf(after) < old.indexOf(before),
        });
      });
    }
    return votes;
  }

  private orderChildren(parent: number): number[] {
    const children = childrenIn(this.merged, parent);
    const accepted = new Map(children.map((id): [number, number[]] => [id, []]));
    const votes = [...this.votesOf(this.ours, parent), ...this.votesOf(this.theirs, parent)]
      .filter(({ before, after }) => accepted.has(before) && accepted.has(after))
      .sort((a, b) => Number(b.isNew) - Number(a.isNew));
    let disputed = false;
    for (const { before, after, isNew } of votes) {
      if (reachable(after, (id) => accepted.get(id)!).has(before)) disputed ||= isNew;
      else accepted.get(before)!.push(after);
    }
    if (disputed) this.notes.push([parent, "order"]);
    return placeInTurn(children, accepted);
  }

  private finalName(id: number, siblings: number[]): string {
    const { name, parent } = this.merged.get(id)!;
    const namesakes = siblings.filter((other) => this.merged.get(other)!.name === name);
    const hadIt = (other: number): boolean =>
      this.base.get(other)?.name === name && this.base.get(other)?.parent === parent;
    const keeper = namesakes.find(hadIt) ?? namesakes[0];
    if (id === keeper) return name;
    this.notes.push([id, "clash"]);
    return `${name}~${namesakes.filter((other) => other !== keeper).indexOf(id) + 2}`;
  }

  private listBelow(parent: number): string[] {
    const children = this.orderChildren(parent);
    return children.flatMap((id) => [
      `${id}:${parent}:${this.finalName(id, children)}`,
      ...this.listBelow(id),
    ]);
  }
}

const outlines = readFileSync(0, "utf8").trim().split("\n").map(parseOutline);
for (let index = 0; index < outlines.length; index += 3) {
  console.log(new Merge(outlines[index], outlines[index + 1], outlines[index + 2]).run());
}
