import { readFileSync } from "fs";

interface Slot {
  start: number;
  end: number;
  first: number;
  width: number;
}

interface Job {
  id: string;
  user: string;
  width: number;
  estimate: number;
  actual: number;
  deps: Job[];
  status: "waiting" | "running" | "done" | "failed";
  booking?: Slot;
}

const [header, ...commands] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const [machines, userLimit] = header.map(Number);
const jobs: Job[] = [];
const outages: Slot[] = [];
let now = 0;

const report = (...words: (string | number)[]): void => console.log([now, ...words].join(" "));
const named = (id: string): Job => jobs.find((job) => job.id === id)!;
const waiting = (): Job[] => jobs.filter((job) => job.status === "waiting");
const bookings = (among: Job[]): Slot[] => among.flatMap((job) => job.booking ?? []);
const finishTime = (job: Job): number => job.booking!.start + Math.min(job.actual, job.estimate);

function overlap(a: Slot, b: Slot): boolean {
  return a.start < b.end && b.start < a.end && a.first < b.first + b.width && b.first < a.first + a.width;
}

function withinUserLimit(job: Job, start: number): boolean {
  const own = bookings(jobs.filter((other) => other.user === job.user));
  const usedAt = (time: number): number =>
    own.reduce((sum, slot) => sum + (slot.start <= time && time < slot.end ? slot.width : 0), 0);
  const rises = own.map((slot) => slot.start).filter((time) => start < time && time < start + job.estimate);
  return [start, ...rises].every((time) => usedAt(time) + job.width <= userLimit);
}

function narrowestFit(job: Job, start: number, taken: Slot[]): Slot | undefined {
  const end = start + job.estimate;
  let best: Slot | undefined;
  let bestWidth = Infinity;
  let first = 0;
  for (let machine = 0; machine <= machines; machine++) {
    const probe = { start, end, first: machine, width: 1 };
    if (machine < machines && !taken.some((slot) => overlap(slot, probe))) continue;
    if (machine - first >= job.width && machine - first < bestWidth) {
      best = { start, end, first, width: job.width };
      bestWidth = machine - first;
    }
    first = machine + 1;
  }
  return best;
}

function earliestSlot(job: Job): Slot {
  const taken = [...outages, ...bookings(jobs)];
  const ready = Math.max(now, ...bookings(job.deps).map((slot) => slot.end));
  const later = taken.map((slot) => slot.end).filter((end) => end > ready);
  for (const start of [ready, ...later.sort((a, b) => a - b)]) {
    const slot = narrowestFit(job, start, taken);
    if (slot && withinUserLimit(job, start)) return slot;
  }
  throw new Error("every job fits after the last booking");
}

function compress(): void {
  for (let changed = true; changed;) {
    changed = false;
    for (const job of waiting().sort((a, b) => a.booking!.start - b.booking!.start)) {
      const old = job.booking!;
      job.booking = undefined;
      const slot = earliestSlot(job);
      job.booking = slot.start < old.start ? slot : old;
      changed ||= job.booking !== old;
    }
  }
}

function retire(job: Job, verb: string): void {
  job.status = verb === "done" ? "done" : "failed";
  job.booking = undefined;
  report(verb, job.id);
}

function dropDependants(): void {
  for (const job of waiting()) {
    if (job.deps.some((dep) => dep.status === "failed")) retire(job, "drop");
  }
}

function submit([id, user, width, estimate, actual, ...deps]: string[]): void {
  const sizes = { width: Number(width), estimate: Number(estimate), actual: Number(actual) };
  const job: Job = { id, user, ...sizes, deps: deps.map(named), status: "waiting" };
  jobs.push(job);
  dropDependants();
  if (job.status === "waiting") job.booking = earliestSlot(job);
}

function addOutage([first, last, start, length]: number[]): void {
  const outage = { start, end: start + length, first, width: last - first + 1 };
  outages.push(outage);
  const evicted = new Set<Job>();
  for (const job of jobs) {
    if (job.booking && (overlap(job.booking, outage) || job.deps.some((dep) => evicted.has(dep)))) {
      evicted.add(job);
      job.booking = undefined;
      job.status = "waiting";
    }
  }
  for (const job of evicted) {
    report("evict", job.id);
    job.booking = earliestSlot(job);
  }
  compress();
}

function cancel(job: Job): void {
  if (!job.booking) return;
  retire(job, "cancel");
  dropDependants();
  compress();
}

function obey([, verb, ...args]: string[]): void {
  if (verb === "submit") submit(args);
  else if (verb === "outage") addOutage(args.map(Number));
  else if (verb === "cancel") cancel(named(args[0]));
  else report("plan", ...waiting().map((job) => `${job.id}@${job.booking!.start}:${job.booking!.first}`));
}

function endJobs(): void {
  const ending = jobs.filter((job) => job.status === "running" && finishTime(job) === now);
  for (const job of ending) {
    retire(job, job.actual <= job.estimate ? "done" : "kill");
    dropDependants();
  }
  if (ending.length > 0) compress();
}

function nextTime(): number {
  const live = jobs.filter((job) => job.booking);
  const times = live.map((job) => (job.status === "running" ? finishTime(job) : job.booking!.start));
  return Math.min(commands.length > 0 ? Number(commands[0][0]) : Infinity, ...times);
}

for (now = nextTime(); now < Infinity; now = nextTime()) {
  endJobs();
  while (commands.length > 0 && Number(commands[0][0]) === now) obey(commands.shift()!);
  for (const job of waiting().filter((job) => job.booking!.start === now)) {
    job.status = "running";
    report("start", job.id, job.booking!.first);
  }
}
