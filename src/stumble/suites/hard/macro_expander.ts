import { readFileSync } from "fs";

type Meaning =
  | { kind: "undefined" }
  | { kind: "character" | "primitive"; text: string }
  | { kind: "macro"; pattern: string[]; body: string[] };

class Stop extends Error {}

const isName = (token: string): boolean => token.length === 2;
const isBrace = (token: string): boolean => token === "{" || token === "}";
const depthChange = (token: string): number => Number(token === "{") - Number(token === "}");
const contentOf = (item: string[]): string[] => (item[0] === "{" ? item.slice(1, -1) : item);
const isPrimitive = (meaning: Meaning, among: string): boolean =>
  meaning.kind === "primitive" && among.includes(meaning.text);

function isBalanced(tokens: string[]): boolean {
  let depth = 0;
  return tokens.every((token) => (depth += depthChange(token)) >= 0) && depth === 0;
}

/** The tokens before the first parameter, and then each parameter's delimiter. */
function splitPattern(pattern: string[]): string[][] {
  const parts: string[][] = [[]];
  for (const token of pattern) {
    if (token === "#") parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

function substitute(body: string[], args: string[][]): string[] {
  const result: string[] = [];
  for (let index = 0; index < body.length; index++) {
    const next = body[index + 1];
    const replacement = body[index] !== "#" ? undefined : next === "#" ? ["#"] : args[Number(next) - 1];
    result.push(...(replacement ?? [body[index]]));
    if (replacement) index++;
  }
  return result;
}

class Input {
  private readonly reversed: string[];

  constructor(tokens: string[]) {
    this.reversed = tokens.toReversed();
  }

  peek(): string | undefined {
    return this.reversed.at(-1);
  }

  putBack(tokens: string[]): void {
    this.reversed.push(...tokens.toReversed());
  }

  token(): string {
    if (this.reversed.length === 0) throw new Stop("runaway");
    return this.reversed.pop()!;
  }

  item(): string[] {
    if (this.peek() === "}") throw new Stop("runaway");
    const item = [this.token()];
    for (let depth = depthChange(item[0]); depth > 0; depth += depthChange(item.at(-1)!))
      item.push(this.token());
    return item;
  }

  skip(tokens: string[]): boolean {
    const found = tokens.every((token, index) => this.reversed.at(-1 - index) === token);
    if (found) this.reversed.length -= tokens.length;
    return found;
  }

  argument(delimiter: string[]): string[] {
    if (delimiter.length === 0) return contentOf(this.item());
    const items: string[][] = [];
    while (!this.skip(delimiter)) items.push(this.item());
    return items.length === 1 ? contentOf(items[0]) : items.flat();
  }
}

class Expander {
  private readonly scopes = [new Map<string, Meaning>()];
  private expansions = 0;
  private output = "";

  run(input: Input): string {
    for (const text of "DEGLANCI") this.scopes[0].set(`\\${text}`, { kind: "primitive", text });
    try {
      while (input.peek()) this.execute(input.token(), input);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      this.output += `<${error.message}>`;
    }
    return this.output;
  }

  private meaningOf(token: string): Meaning {
    if (!isName(token)) return { kind: "character", text: token };
    return this.scopes.at(-1)!.get(token) ?? { kind: "undefined" };
  }

  private execute(token: string, input: Input): void {
    const meaning = this.meaningOf(token);
    if (token === "{") this.scopes.push(new Map(this.scopes.at(-1)));
    else if (token === "}" && this.scopes.length > 1) this.scopes.pop();
    else if (token === "}") this.output += "<extra>";
    else if (meaning.kind === "character") this.output += meaning.text;
    else if (meaning.kind === "undefined") this.output += `<?${token[1]}>`;
    else if (isPrimitive(meaning, "L")) this.alias(input.token(), input.token());
    else if (isPrimitive(meaning, "DEG")) this.define(meaning, input);
    else this.expand(token, input);
  }

  private alias(name: string, source: string): void {
    if (!isName(name) || isBrace(source)) throw new Stop("bad");
    this.scopes.at(-1)!.set(name, this.meaningOf(source));
  }

  private define(definer: Meaning, input: Input): void {
    const name = input.token();
    const pattern: string[] = [];
    while (input.peek() !== "{") pattern.push(input.token());
    const written = contentOf(input.item());
    const body = isPrimitive(definer, "E") ? this.expandInFull(written) : written;
    if (!isName(name) || pattern.includes("}") || !isBalanced(body)) throw new Stop("bad");
    const scopes = isPrimitive(definer, "G") ? this.scopes : this.scopes.slice(-1);
    for (const scope of scopes) scope.set(name, { kind: "macro", pattern, body });
  }

  private expandInFull(tokens: string[]): string[] {
    const input = new Input(tokens);
    const kept: string[] = [];
    while (input.peek()) {
      const token = input.token();
      if (isPrimitive(this.meaningOf(token), "N")) kept.push(input.token());
      else if (!this.expand(token, input)) kept.push(token);
    }
    return kept;
  }

  /** Expands the token once if it is expandable, and says whether it was. */
  private expand(token: string, input: Input): boolean {
    const meaning = this.meaningOf(token);
    if (meaning.kind === "macro") input.putBack(this.applyMacro(meaning.pattern, meaning.body, input));
    else if (isPrimitive(meaning, "A")) this.expandSecond(input);
    else if (isPrimitive(meaning, "N")) input.token();
    else if (isPrimitive(meaning, "C")) input.putBack(this.buildName(input));
    else if (isPrimitive(meaning, "I")) input.putBack(this.choose(input));
    else return false;
    return true;
  }

  private applyMacro(pattern: string[], body: string[], input: Input): string[] {
    if (++this.expansions > 100) throw new Stop("limit");
    const [opening, ...delimiters] = splitPattern(pattern);
    if (!input.skip(opening)) {
      this.output += "<mismatch>";
      return [];
    }
    const result = substitute(
      body,
      delimiters.map((delimiter) => input.argument(delimiter)),
    );
    if (result.length > 200) throw new Stop("limit");
    return result;
  }

  private expandSecond(input: Input): void {
    const [first, second] = [input.token(), input.token()];
    input.putBack(this.expand(second, input) ? [first] : [first, second]);
  }

  private buildName(input: Input): string[] {
    const letter = this.expandInFull(contentOf(input.item())).findLast((token) => /^[a-z]$/i.test(token));
    return letter ? [`\\${letter}`] : [];
  }

  private choose(input: Input): string[] {
    const [a, b, ifEqual, otherwise] = Array.from({ length: 4 }, () => contentOf(input.item()));
    const describe = (tokens: string[]): string =>
      JSON.stringify(tokens.map((token) => this.meaningOf(token)));
    return describe(a) === describe(b) ? ifEqual : otherwise;
  }
}

for (const line of readFileSync(0, "utf8").replace(/\n$/, "").split("\n")) {
  console.log(`=${new Expander().run(new Input(line.match(/\\[a-z]|./gi) ?? []))}`);
}
