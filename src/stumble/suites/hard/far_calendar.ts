import { readFileSync } from "fs";

interface Day {
  index: number;
  year: number;
  month: number;
  day: number;
  monthLength: number;
}

/** The days from `first` to `last` whose places in the cycle are among the sorted `offsets`. */
interface Stretch {
  first: number;
  last: number;
  offsets: number[];
}

interface Rule extends Stretch {
  adds: boolean;
}

const FAR = 2 ** 50;
const lines = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const monthLengths = lines[0].map(Number);
const [leapEvery, leapMonth, weekLength] = lines[1].map(Number);
const daysOff = new Set(lines[2].slice(1));

// Leap days, weekdays and every rule's periods all repeat after this many years.
const cycleYears = 12 * leapEvery * weekLength;

function listCycle(): Day[] {
  const days: Day[] = [];
  for (let year = 0; year < cycleYears; year++) {
    monthLengths.forEach((length, index) => {
      const month = index + 1;
      const monthLength = length + Number(month === leapMonth && year % leapEvery === 0);
      for (let day = 1; day <= monthLength; day++)
        days.push({ index: days.length, year, month, day, monthLength });
    });
  }
  return days;
}

const cycle = listCycle();
const dayAt = (index: number): Day => cycle[((index % cycle.length) + cycle.length) % cycle.length];
const isOff = ({ index, month, day }: Day): boolean =>
  daysOff.has(String(index % weekLength)) || daysOff.has(`${month}-${day}`);
const working = cycle.map((day) => !isOff(day));

function parseDate(text: string): number {
  const [year, month, day] = text.split("-").map(Number);
  const offset = cycle.findIndex(
    (it) => it.year === year % cycleYears && it.month === month && it.day === day,
  );
  return Math.floor(year / cycleYears) * cycle.length + offset;
}

function formatDate(index: number): string {
  const { year, month, day } = dayAt(index);
  return `${Math.floor(index / cycle.length) * cycleYears + year}-${month}-${day}`;
}

/** How many days of a repeating set come before the given one, counted from day 0. */
function rank(offsets: number[], index: number): number {
  const place = dayAt(index).index;
  return (
    Math.floor(index / cycle.length) * offsets.length + offsets.filter((offset) => offset < place).length
  );
}

function unrank(offsets: number[], position: number): number {
  return Math.floor(position / offsets.length) * cycle.length + offsets[position % offsets.length];
}

function unitOf(unit: string, { index, year, month }: Day): number {
  if (unit === "week") return Math.floor(index / weekLength);
  return unit === "year" ? year : year * monthLengths.length + month - 1;
}

function matchesWeekday({ index, day, monthLength }: Day, item: string): boolean {
  const [weekday, nth] = item.split("#").map(Number);
  const fromStart = Math.ceil(day / weekLength);
  const fromEnd = Math.ceil((monthLength - day + 1) / weekLength);
  return index % weekLength === weekday && (nth === undefined || nth === fromStart || nth === -fromEnd);
}

function passes(day: Day, options: Map<string, string[]>): boolean {
  const allows = (name: string, test: (item: string) => boolean): boolean =>
    options.get(name)?.some(test) ?? true;
  return (
    allows("months", (item) => Number(item) === day.month) &&
    allows("days", (item) => Number(item) === day.day || Number(item) === day.day - day.monthLength - 1) &&
    allows("weekdays", (item) => matchesWeekday(day, item))
  );
}

function pickedOffsets(unit: string, every: number, start: number, options: Map<string, string[]>): number[] {
  const periods: number[][] = [];
  for (const day of cycle) {
    const period = unitOf(unit, day);
    if ((period - unitOf(unit, dayAt(start))) % every === 0 && passes(day, options)) {
      (periods[period] ??= []).push(day.index);
    }
  }
  const picks = options.get("pick")?.map(Number);
  return periods.flatMap((days) =>
    days.filter((_, i) => !picks || picks.includes(i + 1) || picks.includes(i - days.length)),
  );
}

function roll(index: number, way: string | undefined): number {
  if (!way) return index;
  let rolled = index;
  while (!working[dayAt(rolled).index]) rolled += way === "back" ? -1 : 1;
  const { day, monthLength } = dayAt(index);
  return way === "stay" && day + rolled - index > monthLength ? roll(index, "back") : rolled;
}

/** Rolling keeps days in order, so a rule is a repeating set cut off at both ends. */
function parseRule([verb, unit, every, date, ...settings]: string[]): Rule | undefined {
  const options = new Map(settings.map((text) => [text.split("=")[0], text.split("=")[1].split(",")]));
  const start = parseDate(date);
  const picked = pickedOffsets(unit, Number(every), start, options);
  if (picked.length === 0) return undefined;
  const way = options.get("roll")?.[0];
  const offsets = [...new Set(picked.map((offset) => dayAt(roll(offset, way)).index))].sort((a, b) => a - b);
  const first = roll(unrank(picked, rank(picked, start)), way);
  const count = options.get("count");
  const last = count ? unrank(offsets, rank(offsets, first) + Number(count[0]) - 1) : FAR;
  return { adds: verb === "add", first, last, offsets };
}

function applyRule(schedule: Stretch[], rule: Rule): Stretch[] {
  const ruled = new Set(rule.offsets);
  return schedule.flatMap(({ first, last, offsets }) => {
    const others = offsets.filter((offset) => !ruled.has(offset));
    const changed = rule.adds ? others.concat(rule.offsets).sort((a, b) => a - b) : others;
    return [
      { first, last: Math.min(last, rule.first - 1), offsets },
      { first: Math.max(first, rule.first), last: Math.min(last, rule.last), offsets: changed },
      { first: Math.max(first, rule.last + 1), last, offsets },
    ].filter((stretch) => stretch.first <= stretch.last);
  });
}

function countIn({ first, last, offsets }: Stretch, from: number, to: number): number {
  return Math.max(0, rank(offsets, Math.min(last, to) + 1) - rank(offsets, Math.max(first, from)));
}

function nth(schedule: Stretch[], from: number, wanted: number): string {
  for (const stretch of schedule) {
    const { first, offsets } = stretch;
    const count = countIn(stretch, from, FAR);
    if (wanted <= count)
      return formatDate(unrank(offsets, rank(offsets, Math.max(first, from)) + wanted - 1));
    wanted -= count;
  }
  return "never";
}

let schedule: Stretch[] = [{ first: 0, last: FAR, offsets: [] }];
for (const words of lines.slice(3)) {
  if (words[0] === "between") {
    const [from, to] = words.slice(1).map(parseDate);
    console.log(String(schedule.reduce((total, stretch) => total + countIn(stretch, from, to), 0)));
  } else if (words[0] === "nth") {
    console.log(nth(schedule, parseDate(words[1]), Number(words[2])));
  } else {
    const rule = parseRule(words);
    if (rule) schedule = applyRule(schedule, rule);
  }
}
