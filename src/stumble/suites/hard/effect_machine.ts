import { readFileSync } from "fs";

type Expr = string | Expr[];
type Scope = { name: string; value: Value; outer: Scope } | undefined;
type Value = number | { parameter: string; body: Expr; scope: Scope } | { frames: Frame[] };

/** Frames are never changed, so a continuation can share them with all its copies. */
type Frame =
  | { kind: "parts"; form: Expr[]; scope: Scope; values: Value[] }
  | { kind: "slot"; name: Expr; value: Value }
  | { kind: "guard"; label: number }
  | { kind: "handler"; form: Expr[]; scope: Scope };

type State = { expr: Expr; scope: Scope } | { value: Value } | { last: string };

const MODULUS = 10007;

function parse(tokens: Iterator<string>, token: string = tokens.next().value): Expr {
  if (token !== "(") return token;
  const form: Expr[] = [];
  for (let next = tokens.next().value; next !== ")"; next = tokens.next().value)
    form.push(parse(tokens, next));
  return form;
}

const format = (value: Value): string => (typeof value === "number" ? String(value) : "fn");
const bind = (name: Expr, value: Value, outer: Scope): Scope => ({ name: name as string, value, outer });

function lookUp(name: Expr, scope: Scope): { value: Value } {
  while (scope!.name !== name) scope = scope!.outer;
  return scope!;
}

/** The parts of a form that are evaluated before it acts. */
function operandsOf(form: Expr[]): Expr[] {
  if (form[0] === "if") return [form[1]];
  return ["let", "set", "slot", "put", "perform"].includes(form[0] as string) ? [form[2]] : form.slice(1);
}

class Machine {
  private readonly stack: Frame[] = [];
  private readonly output: string[] = [];

  constructor(private callsLeft: number) {}

  run(expr: Expr): string {
    let state: State = { expr, scope: undefined };
    while (!("last" in state)) {
      state = "expr" in state ? this.evaluate(state.expr, state.scope) : this.give(state.value);
    }
    return [...this.output, state.last].join(" ");
  }

  private evaluate(form: Expr, scope: Scope): State {
    if (typeof form === "string")
      return { value: /^\d/.test(form) ? Number(form) : lookUp(form, scope).value };
    switch (form[0]) {
      case "fn":
        return { value: { parameter: form[1] as string, body: form[2], scope } };
      case "get":
        return this.useSlot(form[1]);
      case "guard":
        this.enter({ kind: "guard", label: Number(form[1]) });
        return { expr: form[2], scope };
      case "deep":
      case "shallow":
        this.enter({ kind: "handler", form, scope });
        return { expr: form[2], scope };
      default:
        return this.proceed(form, scope, []);
    }
  }

  private give(value: Value): State {
    const frame = this.leave();
    if (!frame) return { last: `=${format(value)}` };
    if (frame.kind === "parts") return this.proceed(frame.form, frame.scope, [...frame.values, value]);
    if (frame.kind === "handler")
      return { expr: frame.form[6], scope: bind(frame.form[3], value, frame.scope) };
    return { value };
  }

  private enter(frame: Frame): void {
    if (frame.kind === "guard") this.output.push(`in:${frame.label}`);
    this.stack.push(frame);
  }

  private leave(): Frame | undefined {
    const frame = this.stack.pop();
    if (frame?.kind === "guard") this.output.push(`out:${frame.label}`);
    return frame;
  }

  private proceed(form: Expr[], scope: Scope, values: Value[]): State {
    const operands = operandsOf(form);
    if (values.length === operands.length) return this.act(form, scope, values);
    this.enter({ kind: "parts", form, scope, values });
    return { expr: operands[values.length], scope };
  }

  private act(form: Expr[], scope: Scope, values: Value[]): State {
    const value = values.at(-1)!;
    switch (form[0]) {
      case "let":
        return { expr: form[3], scope: bind(form[1], value, scope) };
      case "set":
        lookUp(form[1], scope).value = value;
        return { value };
      case "do":
        return { value };
      case "if":
        return { expr: form[value === 0 ? 3 : 2], scope };
      case "print":
        this.output.push(format(value));
        return { value };
      case "slot":
        this.enter({ kind: "slot", name: form[1], value });
        return { expr: form[3], scope };
      case "put":
        return this.useSlot(form[1], value);
      case "perform":
        return this.perform(form[1], value);
      case "call":
        return this.call(values[0], value);
      default:
        return this.calculate(form[0], values[0], value);
    }
  }

  private calculate(operator: Expr, a: Value, b: Value): State {
    if (typeof a !== "number" || typeof b !== "number") return this.perform("error", 1);
    if (operator === "div") return b === 0 ? this.perform("error", 2) : { value: Math.floor(a / b) };
    return { value: (operator === "add" ? a + b : operator === "sub" ? a - b + MODULUS : a * b) % MODULUS };
  }

  private useSlot(name: Expr, stored?: Value): State {
    const index = this.stack.findLastIndex((frame) => frame.kind === "slot" && frame.name === name);
    const slot = this.stack[index];
    if (slot?.kind !== "slot") return this.perform("error", 4);
    const value = stored ?? slot.value;
    this.stack[index] = { ...slot, value };
    return { value };
  }

  private call(callee: Value, value: Value): State {
    if (typeof callee === "number") return this.perform("error", 3);
    if (this.callsLeft-- === 0) return { last: "limit" };
    if ("body" in callee) return { expr: callee.body, scope: bind(callee.parameter, value, callee.scope) };
    for (const frame of callee.frames) this.enter(frame);
    return { value };
  }

  private perform(effect: Expr, value: Value): State {
    const index = this.stack.findLastIndex((frame) => frame.kind === "handler" && frame.form[1] === effect);
    if (index < 0 && effect !== "error") return this.perform("error", 5);
    const handler = this.stack[index];
    const removed = this.stack.slice(Math.max(index, 0));
    removed.forEach(() => this.leave());
    if (handler?.kind !== "handler") return { last: `uncaught:${format(value)}` };
    const [depth, , , argument, continuation, body] = handler.form;
    const frames = depth === "deep" ? removed : removed.slice(1);
    return { expr: body, scope: bind(continuation, { frames }, bind(argument, value, handler.scope)) };
  }
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [limit, ...tokens] = line.match(/[()]|\w+/g)!;
  console.log(new Machine(Number(limit)).run(parse(tokens.values())));
}
