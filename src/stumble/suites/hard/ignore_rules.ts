import { readFileSync } from "fs";

/** The reachable states of a machine, numbered in order of their first shortest paths. */
interface Automaton<S> {
  states: S[];
  paths: string[];
  /** For each state and character, the next state, or -1 if the character may not come there. */
  moves: number[][];
}

interface Rule {
  sign: string;
  directoriesOnly: boolean;
  moves: number[][];
  matches: boolean[];
}

interface Segment {
  tokens: string[];
  spansNames: boolean;
}

const MODULUS = 1000003;
const ALPHABET = [..."/abc"];
const SLASH = 0;

// A place in a rule is its segment's index times this, plus the index of a token in it.
const STRIDE = 16;

function explore<S extends number[]>(
  start: S,
  step: (state: S, symbol: number) => S | undefined,
): Automaton<S> {
  const automaton: Automaton<S> = { states: [start], paths: [""], moves: [] };
  const numbers = new Map([[start.join(), 0]]);
  for (const [index, state] of automaton.states.entries()) {
    automaton.moves[index] = ALPHABET.map((character, symbol) => {
      const next = step(state, symbol);
      if (!next) return -1;
      const key = next.join();
      if (!numbers.has(key)) {
        numbers.set(key, automaton.states.push(next) - 1);
        automaton.paths.push(automaton.paths[index] + character);
      }
      return numbers.get(key)!;
    });
  }
  return automaton;
}

function parseSegments(pattern: string): Segment[] {
  const texts = [...(pattern.startsWith("/") ? [] : ["**"]), ...pattern.split("/").filter(Boolean)];
  return texts.map((text) => ({
    tokens: text === "**" ? ["*"] : text.match(/\^?./g)!,
    spansNames: text === "**",
  }));
}

function acceptsLetter(token: string, letter: string): boolean {
  return token === "?" || token === letter || (token[0] === "^" && token[1] !== letter);
}

function compileRule(text: string): Rule {
  const segments = parseSegments(text.slice(1));
  const segmentAt = (place: number): Segment => segments[Math.floor(place / STRIDE)];
  const tokenAt = (place: number): string | undefined => segmentAt(place).tokens[place % STRIDE];
  const skipStar = (place: number): number[] => (tokenAt(place) === "*" ? [place, place + 1] : [place]);
  const beginName = (index: number): number[] => {
    if (index === segments.length) return [];
    return [...skipStar(index * STRIDE), ...(segments[index].spansNames ? beginName(index + 1) : [])];
  };
  const advance = (place: number, symbol: number): number[] => {
    const token = tokenAt(place);
    if (token === undefined) {
      return symbol === SLASH
        ? beginName(Math.floor(place / STRIDE) + Number(!segmentAt(place).spansNames))
        : [];
    }
    if (symbol === SLASH) return [];
    if (token === "*") return skipStar(place);
    return acceptsLetter(token, ALPHABET[symbol]) ? skipStar(place + 1) : [];
  };
  const { states, moves } = explore(beginName(0), (places, symbol) =>
    [...new Set(places.flatMap((place) => advance(place, symbol)))].sort((a, b) => a - b),
  );
  const end = (segments.length - 1) * STRIDE + segments.at(-1)!.tokens.length;
  const matches = states.map((places) => places.includes(end));
  return { sign: text[0], directoriesOnly: text.endsWith("/"), moves, matches };
}

function isHidden(matching: Rule[], parentHidden: number): number {
  const rule = matching.findLast(({ sign }) => !(parentHidden && sign === "+"));
  return rule ? Number(rule.sign === "-") : parentHidden;
}

function countPaths(moves: number[][], accepted: boolean[], longest: number): number {
  let counts = new Float64Array(moves.length).fill(1, 0, 1);
  let total = 0;
  for (let length = 0; length <= longest; length++) {
    const next = new Float64Array(moves.length);
    counts.forEach((count, state) => {
      if (accepted[state]) total = (total + count) % MODULUS;
      for (const target of moves[state]) if (target >= 0) next[target] += count % MODULUS;
    });
    counts = next;
  }
  return total;
}

function judge(rules: Rule[], tested: Rule, longest: number): string {
  // A state is: inside a name, parent hidden with the rule, parent hidden without it, and each rule's state.
  const verdicts = ([, withRule, withoutRule, ...own]: number[], isDirectory: boolean): number[] => {
    const matching = rules.filter(
      (rule, i) => rule.matches[own[i]] && (isDirectory || !rule.directoriesOnly),
    );
    return [
      isHidden(matching, withRule),
      isHidden(
        matching.filter((rule) => rule !== tested),
        withoutRule,
      ),
    ];
  };
  const { states, paths, moves } = explore([0, 0, 0, ...rules.map(() => 0)], (state, symbol) => {
    if (symbol === SLASH && !state[0]) return undefined;
    const own = rules.map((rule, i) => rule.moves[state[i + 3]][symbol]);
    return symbol === SLASH ? [0, ...verdicts(state, true), ...own] : [1, state[1], state[2], ...own];
  });
  const asFiles = states.map((state) => verdicts(state, false));
  const witnesses = asFiles.map(
    ([withRule, withoutRule], i) => states[i][0] === 1 && withRule !== withoutRule,
  );
  const first = witnesses.indexOf(true);
  if (first < 0) return "useless";
  return `${paths[first]} ${asFiles[first][0] ? "hides" : "shows"} ${countPaths(moves, witnesses, longest)}`;
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [longest, ...texts] = line.split(" ");
  const rules = texts.map(compileRule);
  for (const rule of rules) console.log(judge(rules, rule, Number(longest)));
}
