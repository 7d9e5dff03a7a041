import { readFileSync } from "fs";

interface Call {
  trip: string;
  extra: number;
  stop: string;
  time: number;
  mark: string;
}

interface Ride {
  on: Call;
  off: Call;
}

/** Rides so far, with one choice of where to buy tickets. */
interface Journey {
  rides: Ride[];
  fare: number;
  expiry: number;
  departure: number;
  walked: number;
}

type Option = Journey & { arrival: number };

const [header, ...lines] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));
const [price, validity, changeTime] = header.map(Number);
const ridesFrom = new Map<Call, Ride[]>();
const walks = new Map<string, number>();

function addTrip([trip, extra, ...texts]: string[]): void {
  const calls = texts.map((text): Call => {
    const [, stop, time, mark] = text.match(/(\w+)@(\d+)(.?)/)!;
    return { trip, extra: Number(extra), stop, time: Number(time), mark };
  });
  for (const on of calls.filter(({ mark }) => mark !== "-")) {
    ridesFrom.set(
      on,
      calls.filter(({ time, mark }) => time > on.time && mark !== "+").map((off) => ({ on, off })),
    );
  }
}

const walkTime = (from: string, to: string): number =>
  from === to ? 0 : (walks.get(`${from} ${to}`) ?? Infinity);

function compareRides(a: Ride[], b: Ride[]): number {
  const index = a.findIndex((ride, at) => ride !== b[at]);
  if (index < 0) return 0;
  const [x, y] = [a[index], b[index]];
  if (x.on.trip !== y.on.trip) return x.on.trip < y.on.trip ? -1 : 1;
  return x.on.time - y.on.time || x.off.time - y.off.time;
}

function compare(a: Journey, b: Journey): number {
  const gap = a.fare - b.fare || b.departure - a.departure || a.rides.length - b.rides.length;
  return gap || a.walked - b.walked || compareRides(a.rides, b.rides);
}

/** Drops each journey for which another is at least as good and has a ticket that lasts as long. */
function prune(journeys: Journey[]): Journey[] {
  const kept: Journey[] = [];
  for (const journey of journeys.sort(compare)) {
    if (kept.length === 0 || journey.expiry > kept.at(-1)!.expiry) kept.push(journey);
  }
  return kept;
}

function firstBoardings(on: Call, from: string, time: number): Journey[] {
  const walked = walkTime(from, on.stop);
  const departure = on.time - walked;
  return departure >= time ? [{ rides: [], fare: on.extra, expiry: -1, departure, walked }] : [];
}

function laterBoardings(on: Call, arrivals: Map<Call, Journey[]>): Journey[] {
  const boardings: Journey[] = [];
  for (const [off, journeys] of arrivals) {
    if (off.time > on.time) continue;
    const walk = walkTime(off.stop, on.stop);
    if (off.time + (walk || changeTime) > on.time) continue;
    const extra = walk === 0 && off.extra >= on.extra ? 0 : on.extra;
    for (const it of journeys) boardings.push({ ...it, fare: it.fare + extra, walked: it.walked + walk });
  }
  return prune(boardings);
}

/** The journeys worth keeping after one more ride, by the call at which they get off. */
function rideOnce(boardings: (on: Call) => Journey[]): Map<Call, Journey[]> {
  const arrivals = new Map<Call, Journey[]>();
  for (const [on, choices] of ridesFrom) {
    for (const journey of boardings(on)) {
      for (const ride of choices) {
        const rides = [...journey.rides, ride];
        const found = arrivals.get(ride.off) ?? [];
        found.push({ ...journey, rides, fare: journey.fare + price, expiry: on.time + validity });
        if (journey.expiry >= ride.off.time) found.push({ ...journey, rides });
        arrivals.set(ride.off, found);
      }
    }
  }
  return new Map([...arrivals].map(([off, journeys]) => [off, prune(journeys)]));
}

function finish(arrivals: Map<Call, Journey[]>, to: string): Option[] {
  return [...arrivals].flatMap(([off, [best]]) => {
    const walk = walkTime(off.stop, to);
    return walk < Infinity ? [{ ...best, walked: best.walked + walk, arrival: off.time + walk }] : [];
  });
}

function plan(from: string, to: string, time: number, mostRides: number): Option[] {
  const rounds = [rideOnce((on) => firstBoardings(on, from, time))];
  while (rounds.length < mostRides) rounds.push(rideOnce((on) => laterBoardings(on, rounds.at(-1)!)));
  const candidates = rounds.flatMap((arrivals) => finish(arrivals, to));
  const options: Option[] = [];
  for (const option of candidates.sort((a, b) => a.arrival - b.arrival || compare(a, b))) {
    if (options.length === 0 || option.fare < options.at(-1)!.fare) options.push(option);
  }
  return options;
}

function format({ departure, arrival, fare, rides }: Option): string {
  return [departure, arrival, fare, ...rides.map(({ on, off }) => `${on.trip}:${on.time}-${off.time}`)].join(
    " ",
  );
}

for (const [verb, ...args] of lines) {
  const [from, to] = args;
  if (verb === "trip") addTrip(args);
  else if (verb === "walk") walks.set(`${from} ${to}`, Number(args[2])).set(`${to} ${from}`, Number(args[2]));
  else {
    const options = plan(from, to, Number(args[2]), Number(args[3]));
    console.log([`options ${options.length}`, ...options.map(format)].join("\n"));
  }
}
