import { readFileSync } from "fs";

interface State {
  name: string;
  kind: string;
  /** Its proper ancestors, the nearest first. */
  above: State[];
  children: State[];
  defers: string[];
  memory?: State;
}

interface Transition {
  source: State;
  event: string;
  guard: string;
  target?: State;
  stars: number;
  actions: string[];
}

const NO_EVENT = "-";
const MOST_STEPS = 12;
const lines = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const argumentsOf = (verb: string): string[][] =>
  lines.filter((it) => it[0] === verb).map((it) => it.slice(1));
const states = new Map<string, State>();

for (const [name, parentName, kind, ...defers] of argumentsOf("state")) {
  const parent = states.get(parentName);
  const state: State = { name, kind, above: parent ? [parent, ...parent.above] : [], children: [], defers };
  parent?.children.push(state);
  states.set(name, state);
}

function parseTransition([source, event, guard, goal, ...actions]: string[]): Transition {
  const [name, ...stars] = goal.split("*");
  return {
    source: states.get(source)!,
    event,
    guard,
    target: states.get(name),
    stars: stars.length,
    actions,
  };
}

function byPriority({ source: a }: Transition, { source: b }: Transition): number {
  return a.above.length - b.above.length || treeOrder.indexOf(a) - treeOrder.indexOf(b);
}

const preorder = (state: State): State[] => [state, ...state.children.flatMap(preorder)];
const [root] = states.values();
const treeOrder = preorder(root);
const transitions = argumentsOf("on").map(parseTransition).sort(byPriority);
const active = new Set<State>();
const queue: string[] = [];
const deferred: string[] = [];
const log: string[] = [];
let counter = 0;

function holds(guard: string): boolean {
  if (guard === "-") return true;
  if (guard[0] === "<") return counter < Number(guard.slice(1));
  return active.has(states.get(guard.slice(1))!) === (guard[0] === "+");
}

function scopeOf({ source, target }: Transition): State | undefined {
  return source.above.find((state) => state.kind === "one" && target?.above.includes(state));
}

function exitSet(transition: Transition): State[] {
  const scope = scopeOf(transition);
  return scope ? [...active].filter((state) => state.above.includes(scope)) : [];
}

function conflict(a: Transition, b: Transition): boolean {
  const [exitsA, exitsB] = [exitSet(a), exitSet(b)];
  if (a.source === b.source || exitsA.includes(b.source) || exitsB.includes(a.source)) return true;
  return exitsA.some((state) => exitsB.includes(state));
}

function select(event: string): Transition[] {
  const selected: Transition[] = [];
  for (const candidate of transitions) {
    if (candidate.event !== event || !active.has(candidate.source) || !holds(candidate.guard)) continue;
    if (!selected.some((other) => conflict(candidate, other))) selected.push(candidate);
  }
  return selected;
}

function childrenToEnter(state: State, target: State, stars: number): State[] {
  if (state.kind !== "one") return state.children;
  const remembers = (stars > 0 && state === target) || (stars === 2 && state.above.includes(target));
  const onTheWay = state.children.find((child) => child === target || target.above.includes(child));
  return [onTheWay ?? (remembers ? state.memory : undefined) ?? state.children[0]];
}

function enteredBelow(state: State, target: State, stars: number): State[] {
  return childrenToEnter(state, target, stars).flatMap((child) => [
    child,
    ...enteredBelow(child, target, stars),
  ]);
}

function isComplete({ kind, children }: State): boolean {
  if (kind === "all") return children.every(isComplete);
  return children.some((child) => child.kind === "final" && active.has(child));
}

function enter(entered: State[]): void {
  for (const state of treeOrder.filter((state) => entered.includes(state))) {
    active.add(state);
    log.push(`+${state.name}`);
  }
  for (const state of treeOrder.toReversed()) {
    if (isComplete(state) && entered.some(({ above }) => above.includes(state)))
      queue.push(`done.${state.name}`);
  }
}

function exit(exited: State[]): void {
  for (const state of treeOrder.filter((state) => exited.includes(state)).reverse()) {
    active.delete(state);
    state.memory = state.children.find((child) => exited.includes(child));
    log.push(`-${state.name}`);
  }
}

/** Says whether the step did anything. */
function step(event: string): boolean {
  const selected = select(event);
  const exited = selected.flatMap(exitSet);
  exit(exited);
  for (const action of selected.flatMap(({ actions }) => actions)) {
    if (action[0] === "^") queue.push(action.slice(1));
    else counter = action === "inc" ? counter + 1 : 0;
  }
  enter(selected.flatMap((it) => (it.target ? enteredBelow(scopeOf(it)!, it.target, it.stars) : [])));
  if (exited.length > 0) queue.unshift(...deferred.splice(0));
  return selected.length > 0;
}

function settle(): void {
  for (let steps = 0; steps < MOST_STEPS;) {
    if (step(NO_EVENT)) {
      steps++;
      continue;
    }
    const event = queue.shift();
    if (event === undefined) return;
    if (step(event)) steps++;
    else if ([...active].some(({ defers }) => defers.includes(event))) deferred.push(event);
  }
  log.push("stuck");
  queue.length = 0;
}

function settleAndReport(): void {
  settle();
  console.log([...log.splice(0), `=${counter}`, ...deferred.map((event) => `~${event}`)].join(" "));
}

enter([root, ...enteredBelow(root, root, 0)]);
settleAndReport();
for (const [event] of argumentsOf("send")) {
  queue.push(event);
  settleAndReport();
}
