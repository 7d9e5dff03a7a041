import { readFileSync } from "fs";

interface Ballot {
  papers: number;
  levels: string[];
}

interface Parcel {
  ballot: Ballot;
  value: number;
}

interface Hopeful {
  name: string;
  parcels: Parcel[];
  /** The latest round's comes first. */
  tallies: number[];
}

type Verb = "barred" | "elected" | "seated" | "excluded";

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const worth = (parcels: Parcel[]): number => sum(parcels.map(({ ballot, value }) => ballot.papers * value));
const totalTally = (group: Hopeful[]): number => sum(group.map(({ tallies }) => tallies[0]));
const namesOf = (group: Hopeful[]): string => group.map(({ name }) => name).join("");
const hasNone = (outcome: string, group: Hopeful[]): boolean =>
  group.every(({ name }) => !outcome.includes(name));

function possibleOutcomes(names: string[], seats: number, limits: string[][]): string[] {
  const subsets = names.reduce((sets, name) => sets.flatMap((set) => [set, set + name]), [""]);
  const meets = (outcome: string, [group, low, high]: string[]): boolean => {
    const winners = [...outcome].filter((name) => group.includes(name)).length;
    return Number(low) <= winners && winners <= Number(high);
  };
  return subsets.filter((set) => set.length === seats && limits.every((limit) => meets(set, limit)));
}

function recipients({ levels }: Ballot, hopefuls: Hopeful[]): Hopeful[] {
  const standing = (level: string): Hopeful[] => hopefuls.filter(({ name }) => level.includes(name));
  return levels.map(standing).find((group) => group.length > 0) ?? [];
}

function deal(parcels: Parcel[], hopefuls: Hopeful[]): void {
  for (const { ballot, value } of parcels) {
    const group = recipients(ballot, hopefuls);
    const part = Math.floor(value / group.length);
    if (part > 0) for (const hopeful of group) hopeful.parcels.push({ ballot, value: part });
  }
}

function surplusParcels(winner: Hopeful, quota: number, hopefuls: Hopeful[]): Parcel[] {
  const live = winner.parcels.filter(({ ballot }) => recipients(ballot, hopefuls).length > 0);
  const [total, surplus] = [worth(live), winner.tallies[0] - quota];
  if (total <= surplus) return live;
  return live.map(({ ballot, value }) => ({ ballot, value: Math.floor((value * surplus) / total) }));
}

function byRank(a: Hopeful, b: Hopeful): number {
  return a.tallies.map((tally, age) => b.tallies[age] - tally).find((gap) => gap !== 0) ?? 0;
}

function decide(ranking: Hopeful[], quota: number, outcomes: string[]): [Verb, Hopeful[]] {
  const canExclude = (group: Hopeful[]): boolean => outcomes.some((outcome) => hasNone(outcome, group));
  const barred = ranking.filter((hopeful) => outcomes.every((outcome) => hasNone(outcome, [hopeful])));
  if (barred.length > 0) return ["barred", barred];
  if (ranking[0].tallies[0] >= quota) return ["elected", [ranking[0]]];
  const last = ranking.findLast((hopeful) => canExclude([hopeful]));
  if (!last) return ["seated", ranking];
  for (let cut = 1; cut < ranking.length; cut++) {
    const tail = ranking.slice(cut);
    if (totalTally(tail) < ranking[cut - 1].tallies[0] && canExclude(tail)) return ["excluded", tail];
  }
  return ["excluded", [last]];
}

function count(names: string[], seats: number, limits: string[][], ballots: Ballot[]): void {
  let outcomes = possibleOutcomes(names, seats, limits);
  if (outcomes.length === 0) return console.log("impossible");
  let hopefuls = names.map((name): Hopeful => ({ name, parcels: [], tallies: [] }));
  let winners = "";
  deal(
    ballots.map((ballot) => ({ ballot, value: 1000 })),
    hopefuls,
  );
  for (let round = 1; winners.length < seats; round++) {
    for (const { tallies, parcels } of hopefuls) tallies.unshift(worth(parcels));
    const quota = Math.floor(totalTally(hopefuls) / (seats - winners.length + 1)) + 1;
    console.log(
      `round ${round} quota ${quota} ${hopefuls.map((it) => `${it.name}=${it.tallies[0]}`).join(" ")}`,
    );
    const [verb, group] = decide(hopefuls.toSorted(byRank), quota, outcomes);
    console.log(`${verb} ${namesOf(group)}`);
    const wins = verb === "elected" || verb === "seated";
    if (wins) winners += namesOf(group);
    hopefuls = hopefuls.filter((hopeful) => !group.includes(hopeful));
    outcomes = outcomes.filter((outcome) => group.every(({ name }) => outcome.includes(name) === wins));
    for (const gone of group) deal(wins ? surplusParcels(gone, quota, hopefuls) : gone.parcels, hopefuls);
  }
  console.log(`winners ${winners}`);
}

for (const election of readFileSync(0, "utf8").split("election ").slice(1)) {
  const [[candidates, seats], ...lines] = election
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const argumentsOf = (verb: string): string[][] =>
    lines.filter((it) => it[0] === verb).map((it) => it.slice(1));
  const ballots = argumentsOf("ballot").map(([papers, text]) => ({
    papers: Number(papers),
    levels: text.split(">"),
  }));
  count([..."ABCDEFGHI".slice(0, Number(candidates))], Number(seats), argumentsOf("limit"), ballots);
}
