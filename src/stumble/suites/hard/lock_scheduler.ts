import { readFileSync } from "fs";

interface Step {
  verb: string;
  lock: string;
  ticks: number;
}

interface Task {
  name: string;
  priority: number;
  steps: Step[];
  /** When it starts, wakes or gives up waiting; Infinity if it is ready or has ended. */
  alarm: number;
  credit: number;
  boostedTicks: number;
  held: string[];
}

function parseStep(text: string): Step {
  const [verb, ...args] = text.split(":");
  return { verb, lock: args[0], ticks: Number(args.at(-1)) };
}

function parseTask(line: string): Task {
  const [name, priority, start, ...steps] = line.split(" ");
  const counters = { credit: 0, boostedTicks: 0 };
  return {
    name,
    priority: Number(priority),
    steps: steps.map(parseStep),
    alarm: Number(start),
    held: [],
    ...counters,
  };
}

const [header, ...lines] = readFileSync(0, "utf8").trim().split("\n");
const quantum = Number(header);
const tasks = lines.map(parseTask);
const queue = new Set<Task>();
/** The lock that each waiting task wants, in the order in which they began to wait. */
const waits = new Map<Task, string>();
let now = 0;

const report = (task: Task, event: string): void => console.log(`${now} ${task.name} ${event}`);
const holderOf = (lock: string): Task | undefined => tasks.find((task) => task.held.includes(lock));
const waitersFor = (lock: string): Task[] => [...waits.keys()].filter((task) => waits.get(task) === lock);
const nextAlarm = (): number => Math.min(...tasks.map((task) => task.alarm));

function urgency(task: Task): number {
  let highest = task.priority;
  for (const [waiter, lock] of waits)
    if (task.held.includes(lock)) highest = Math.max(highest, urgency(waiter));
  return highest;
}

function mostUrgent(among: Task[]): Task[] {
  const urgencies = among.map(urgency);
  const highest = Math.max(...urgencies);
  return among.filter((_, index) => urgencies[index] === highest);
}

function enqueue(task: Task): void {
  queue.delete(task);
  queue.add(task);
  waits.delete(task);
  task.alarm = Infinity;
  task.credit = quantum;
}

function suspend(task: Task, ticks: number): void {
  queue.delete(task);
  task.alarm = now + ticks;
}

function failLock(task: Task, lock: string, reason: string): void {
  report(task, `${reason} ${lock}`);
  const index = task.steps.findIndex((step) => step.verb === "unlock" && step.lock === lock);
  task.steps = index < 0 ? [] : task.steps.slice(index + 1);
}

function wouldWaitForItself(task: Task, lock: string): boolean {
  const holder = holderOf(lock)!;
  return holder === task || (waits.has(holder) && wouldWaitForItself(task, waits.get(holder)!));
}

function acquire(task: Task, { lock, ticks }: Step): void {
  if (!holderOf(lock)) task.held.push(lock);
  else if (wouldWaitForItself(task, lock)) failLock(task, lock, "deadlock");
  else {
    suspend(task, ticks);
    waits.set(task, lock);
  }
}

function release(task: Task, lock: string): void {
  task.held = task.held.filter((other) => other !== lock);
  const [heir] = mostUrgent(waitersFor(lock));
  if (!heir) return;
  report(heir, `gets ${lock}`);
  heir.held.push(lock);
  enqueue(heir);
}

function doInstantStep(task: Task): void {
  const step = task.steps.shift();
  if (!step) {
    report(task, `ends ${task.boostedTicks}`);
    queue.delete(task);
    for (const lock of task.held.toReversed()) release(task, lock);
  } else if (step.verb === "sleep") suspend(task, step.ticks);
  else if (step.verb === "lock") acquire(task, step);
  else if (task.held.includes(step.lock)) release(task, step.lock);
}

function wakeTasks(): void {
  for (const task of tasks.filter(({ alarm }) => alarm === now)) {
    if (waits.has(task)) failLock(task, waits.get(task)!, "timeout");
    enqueue(task);
  }
  for (const task of [...queue].filter(({ credit }) => credit === 0)) enqueue(task);
}

function useTicks(task: Task, ticks: number): void {
  now += ticks;
  if (urgency(task) > task.priority) task.boostedTicks += ticks;
  task.steps[0].ticks -= ticks;
  if (task.steps[0].ticks === 0) task.steps.shift();
}

/** How many whole turns each of the rivals can take before anything else happens. */
function quietRounds(rivals: Task[]): number {
  if (rivals.some(({ credit, steps }) => credit < quantum || steps[0]?.verb !== "run")) return 0;
  const shortest = Math.min(...rivals.map(({ steps }) => steps[0].ticks));
  return Math.floor(Math.min((shortest - 1) / quantum, (nextAlarm() - now - 1) / (quantum * rivals.length)));
}

function runProcessor(rivals: Task[]): void {
  const rounds = quietRounds(rivals);
  if (rounds > 0) {
    for (const task of rivals) {
      useTicks(task, rounds * quantum);
      enqueue(task);
    }
    return;
  }
  const [task] = rivals;
  const ticks = Math.min(task.credit, task.steps[0].ticks, nextAlarm() - now);
  task.credit -= ticks;
  useTicks(task, ticks);
}

while (now < Infinity) {
  wakeTasks();
  let rivals = mostUrgent([...queue]);
  while (rivals.length > 0 && rivals[0].steps[0]?.verb !== "run") {
    doInstantStep(rivals[0]);
    rivals = mostUrgent([...queue]);
  }
  if (rivals.length > 0) runProcessor(rivals);
  else now = nextAlarm();
}
