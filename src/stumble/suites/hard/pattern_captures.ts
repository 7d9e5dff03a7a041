import { readFileSync } from "fs";

/** For each start, the ends of the spans that match, as bits. */
type Spans = bigint[];

interface Part {
  spans: Spans;
  isLazy?: boolean;
  /** Shares out a span that it matches. A part with nothing to capture has none. */
  share?: (start: number, end: number) => void;
}

const bit = (position: number): bigint => 1n << BigInt(position);
const has = (spans: Spans, start: number, end: number): boolean => (spans[start] & bit(end)) !== 0n;
const union = (a: Spans, b: Spans): Spans => a.map((ends, start) => ends | b[start]);
const intersection = (a: Spans, b: Spans): Spans => a.map((ends, start) => ends & b[start]);

function endsAfter(cuts: bigint, spans: Spans): bigint {
  let ends = 0n;
  for (let cut = 0; cuts > 0n; cut++, cuts >>= 1n) if (cuts & 1n) ends |= spans[cut];
  return ends;
}

const compose = (a: Spans, b: Spans): Spans => a.map((cuts) => endsAfter(cuts, b));

function closure(spans: Spans): Spans {
  const result = spans.map((_, start) => bit(start));
  for (let start = spans.length - 1; start >= 0; start--) result[start] |= endsAfter(spans[start], result);
  return result;
}

function withSharing(spans: Spans, parts: Part[], share: Part["share"]): Part {
  return { spans, share: parts.some((part) => part.share) ? share : undefined };
}

/** Reads a pattern, working out each part's spans in one subject as it goes. */
class Matcher {
  readonly captures: string[][] = [];
  private readonly positions: number[];
  private readonly empty: Spans;

  constructor(
    private pattern: string,
    private readonly subject: string,
  ) {
    this.positions = [...Array(subject.length + 1).keys()];
    this.empty = this.positions.map(bit);
  }

  choice(): Part {
    const parts = [this.both()];
    while (this.take(/^\|/)) parts.push(this.both());
    return withSharing(parts.map((part) => part.spans).reduce(union), parts, (start, end) =>
      parts.find((part) => has(part.spans, start, end))!.share?.(start, end),
    );
  }

  private take(token: RegExp): RegExpMatchArray | null {
    const match = this.pattern.match(token);
    if (match) this.pattern = this.pattern.slice(match[0].length);
    return match;
  }

  private both(): Part {
    const parts = [this.sequence()];
    while (this.take(/^&/)) parts.push(this.sequence());
    return withSharing(parts.map((part) => part.spans).reduce(intersection), parts, (start, end) =>
      parts.forEach((part) => part.share?.(start, end)),
    );
  }

  private sequence(): Part {
    const factors: Part[] = [];
    while (/^[^|&)>]/.test(this.pattern)) factors.push(this.factor());
    const rests = [this.empty];
    for (const factor of factors.toReversed()) rests.unshift(compose(factor.spans, rests[0]));
    return withSharing(rests[0], factors, (start, end) =>
      factors.forEach((factor, index) => {
        const cuts = this.cuts(factor, rests[index + 1], start, end);
        const cut = cuts.at(factor.isLazy ? 0 : -1)!;
        factor.share?.(start, cut);
        start = cut;
      }),
    );
  }

  private cuts(piece: Part, rest: Spans, start: number, end: number): number[] {
    return this.positions.filter((cut) => has(piece.spans, start, cut) && has(rest, cut, end));
  }

  private factor(): Part {
    if (this.take(/^!/)) {
      return {
        spans: this.factor().spans.map((ends, start) => (bit(this.positions.length) - bit(start)) & ~ends),
      };
    }
    let part = this.atom();
    for (let match; (match = this.take(/^(?:([*+?])|\{(\d),(\d)\})(~?)/));) {
      const [, sign, low, high, lazy] = match;
      const least = sign ? Number(sign === "+") : Number(low);
      const most = sign === "?" ? 1 : sign ? Infinity : Number(high);
      part = this.repeat(part, least, most, lazy === "~");
    }
    return part;
  }

  private repeat(piece: Part, least: number, most: number, isLazy: boolean): Part {
    // What can complete the repeat, for each number of pieces taken so far.
    const rests = [most === Infinity ? closure(piece.spans) : this.empty];
    for (let taken = (most === Infinity ? least : most) - 1; taken >= 0; taken--) {
      const more = compose(piece.spans, rests[0]);
      rests.unshift(taken >= least ? union(more, this.empty) : more);
    }
    const share = (start: number, end: number): void => {
      for (let taken = 0; start < end || taken < least; taken++) {
        const cuts = this.cuts(piece, rests[Math.min(taken + 1, rests.length - 1)], start, end);
        const cut = cuts.filter((cut) => cut > start || taken < least).at(isLazy ? 0 : -1)!;
        piece.share?.(start, cut);
        start = cut;
      }
    };
    return { ...withSharing(rests[0], [piece], share), isLazy };
  }

  private atom(): Part {
    const [symbol] = this.take(/^./)!;
    if (symbol !== "(" && symbol !== "<")
      return { spans: this.positions.map((at) => this.symbolEnds(symbol, at)) };
    const taken: string[] = [];
    if (symbol === "<") this.captures.push(taken);
    const inner = this.choice();
    this.take(/^[)>]/);
    const share = (start: number, end: number): void => {
      taken.push(`${start}-${end}`);
      inner.share?.(start, end);
    };
    return symbol === "<" ? { spans: inner.spans, share } : inner;
  }

  private symbolEnds(symbol: string, at: number): bigint {
    const isLetter = (index: number): boolean => /[a-z]/.test(this.subject.charAt(index));
    if (symbol === "^") return at === 0 ? bit(at) : 0n;
    if (symbol === "$") return at === this.subject.length ? bit(at) : 0n;
    if (symbol === "%") return isLetter(at - 1) !== isLetter(at) ? bit(at) : 0n;
    return at < this.subject.length && (symbol === "." || symbol === this.subject[at]) ? bit(at + 1) : 0n;
  }
}

function search(pattern: string, subject: string): string[] {
  const matcher = new Matcher(pattern, subject);
  const whole = matcher.choice();
  const matches: string[] = [];
  let previousEnd = -1;
  whole.spans.forEach((ends, start) => {
    const end = ends.toString(2).length - 1;
    if (ends === 0n || start < previousEnd || end === previousEnd) return;
    whole.share?.(start, end);
    const groups = matcher.captures.map((taken) => taken.splice(0).join(",") || "_");
    matches.push([`${start}-${end}`, ...groups].join(" "));
    previousEnd = end;
  });
  return matches;
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [pattern, quoted] = line.split(" ");
  const matches = search(pattern, quoted.slice(1, -1));
  console.log([matches.length, ...matches].join("\n"));
}
