// Runs the steps of a scenario, and holds each to what it expects.

import { checkArguments } from "./abi.mjs";
import { newAccount, newInstance } from "./accounts.mjs";
import { Transaction } from "./chain.mjs";
import { hash, hashArguments } from "./crypto.mjs";
import { Mismatch, Revert } from "./errors.mjs";
import { observe } from "./observe.mjs";
import { DOMAIN } from "./protocol.mjs";
import { send } from "./send.mjs";

export class Run {
  seen = [];

  /** `secrets` gives this run's value for each `$name`. */
  constructor(functions, chain, { secrets = {}, observers = [] } = {}) {
    Object.assign(this, { functions, secrets, observers });
    this.chain = structuredClone(chain);
  }

  async addAccounts(names) {
    for (const name of names) this.chain.accounts.push(await newAccount(name));
  }

  async steps(steps, label) {
    for (const name of this.observers) this.account(name);
    for (const [index, step] of steps.entries()) {
      const place = `${label} ${index + 1} (${step.deploy ?? step.call})`;
      try {
        for (let turn = 0; turn < (step.times ?? 1); turn++) {
          const again = turn ? ` time ${turn + 1}` : "";
          for (const [where, value] of await this.step(step))
            this.seen.push([`${place}${again}: ${where}`, value]);
        }
      } catch (error) {
        throw error instanceof Mismatch ? new Mismatch(`${place}: ${error.message}`) : error;
      }
    }
  }

  async step(step) {
    const name = step.deploy ?? this.reveal(step.call);
    const fn = this.functions.find((known) => known.name === name && known.kind);
    if (!fn) throw new Mismatch("the contract has no such function");
    const args = this.fields(step.args ?? []);
    checkArguments(fn, args);
    if (step.deploy) await this.deploy(fn, args, this.account(step.from));
    if (!this.chain.instance) throw new Mismatch("the contract is not deployed; start with a `deploy` step");
    if (step.at !== undefined) this.chain.time = BigInt(step.at);
    const tx = new Transaction(this.functions, this.chain, await this.sender(step, fn, args));
    let result;
    try {
      result = await send(tx, fn, args);
    } catch (error) {
      if (!(error instanceof Revert)) throw error;
      if (step.reverts) return [];
      throw new Mismatch(`it reverted: ${error.message}`);
    }
    this.check(step, result);
    if (fn.kind === "utility" || fn.isView) return []; // these run on the caller's own machine
    this.chain = tx.chain;
    return observe(tx, result.messages, this.observers);
  }

  async deploy(fn, args, deployer) {
    if (this.chain.instance) throw new Mismatch("the contract is already deployed");
    const initialization = await hash(DOMAIN.initializer, fn.selector, await hashArguments(args));
    this.chain.instance = await newInstance(deployer.address, initialization);
    this.chain.accounts.push(this.chain.instance);
  }

  async sender(step, fn, args) {
    const addresses = (names = []) => names.map((name) => this.account(name).address);
    const [sender] = addresses([step.from]);
    const { deployer, address } = this.chain.instance;
    const call = await hash(DOMAIN.authwit, sender, fn.selector, await hashArguments(args));
    return {
      sender,
      wallet: [sender, ...addresses(step.keys_of), ...(sender === deployer ? [address] : [])],
      authwits: addresses(step.authorized_by).map((by) => ({ by, call })),
      provedAt: BigInt(step.proved_at ?? this.chain.time),
    };
  }

  check(step, { returned, messages }) {
    if (step.reverts) throw new Mismatch("it succeeded, and should have reverted");
    if (step.returns !== undefined && `${this.fields([step.returns])}` !== `${returned}`) {
      throw new Mismatch(`it returned ${this.show(returned)}, not ${this.show(this.fields([step.returns]))}`);
    }
    for (const { name } of (step.constrained_to ?? []).map((recipient) => this.account(recipient))) {
      const notes = messages.filter(({ to, kind }) => to === name && kind === "note");
      if (!notes.some(({ isConstrained }) => isConstrained))
        throw new Mismatch(`${name} got no note by constrained delivery`);
    }
    for (const [recipient, expected] of Object.entries(step.events ?? {})) {
      const { name } = this.account(recipient);
      const got = messages
        .filter(({ to, kind }) => to === name && kind === "event")
        .map(({ fields }) => fields);
      const wanted = this.fields([expected]);
      if (!got.some((fields) => `${fields}` === `${wanted}`)) {
        const events = got.map((fields) => this.show(fields)).join(" and ") || "no event";
        throw new Mismatch(`${name} got ${events}, not ${this.show(wanted)}`);
      }
    }
  }

  reveal(value) {
    if (typeof value !== "string" || !value.startsWith("$")) return value;
    if (!Object.hasOwn(this.secrets, value.slice(1))) throw new Mismatch(`${value} is not among the secrets`);
    return this.secrets[value.slice(1)];
  }

  account(name) {
    const account = this.chain.accounts.find((known) => known.name === this.reveal(name));
    if (!account)
      throw new Mismatch(`there is no account ${JSON.stringify(this.reveal(name))}; add it to \`accounts\``);
    return account;
  }

  fields(values) {
    return values
      .map((value) => this.reveal(value))
      .flatMap((value) => {
        if (Array.isArray(value)) return this.fields(value);
        if (typeof value === "boolean" || /^(\d+|0x[\da-f]+)$/i.test(value)) return BigInt(value);
        return this.account(value).address;
      });
  }

  show(value) {
    if (Array.isArray(value))
      return value.length === 1 ? this.show(value[0]) : `[${value.map((v) => this.show(v)).join(", ")}]`;
    const name = this.chain.accounts.find(({ address }) => address === value)?.name;
    return (
      name ??
      (typeof value === "bigint" && value >> 128n ? `0x${value.toString(16).slice(0, 12)}...` : `${value}`)
    );
  }
}
