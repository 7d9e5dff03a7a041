// The state that lasts between transactions, and what one transaction gathers on its way.

import { derive, hash } from "./crypto.mjs";
import { Revert } from "./errors.mjs";
import { DOMAIN } from "./protocol.mjs";

/** Plain data, so that `structuredClone` takes a snapshot. */
export function newChain(seed) {
  return {
    seed,
    draws: 0,
    block: 1n,
    time: 1000n,
    accounts: [],
    instance: null,
    storage: new Map(),
    nullifiers: new Set(),
    notes: [],
    tagIndexes: new Map(),
  };
}

export class Transaction {
  preimages = new Map([[0n, []]]);
  /** Not yet siloed. `spends` is the pending note that one spends, if any. */
  nullifiers = [];
  noteHashes = [];
  privateLogs = [];
  constrainedTags = new Set();
  offchain = [];
  enqueued = [];
  teardown = null;
  writes = new Map();
  publicLogs = [];
  portalMessages = [];
  expiry = null;

  /** `wallet` has the addresses whose keys and notes the sender holds, and `authwits` those that approve the call. */
  constructor(functions, chain, { sender, wallet, authwits, provedAt }) {
    Object.assign(this, { functions, sender, wallet, authwits, provedAt });
    this.before = chain;
    this.chain = structuredClone(chain);
    this.address = chain.instance.address;
  }

  random() {
    return derive("random", this.chain.seed, this.chain.draws++);
  }

  accountAt(address) {
    return this.chain.accounts.find((account) => account.address === address);
  }

  functionAt(selector, kind) {
    const fn = this.functions.find((known) => known.selector === selector && known.kind === kind);
    if (!fn) throw new Revert(`no ${kind} function has the selector 0x${selector.toString(16)}`);
    return fn;
  }

  siloed(nullifier) {
    return hash(DOMAIN.siloedNullifier, this.address, nullifier);
  }

  async nullify(value, spends = null) {
    const siloed = await this.siloed(value);
    if (this.chain.nullifiers.has(siloed)) throw new Revert("a nullifier was emitted twice");
    this.chain.nullifiers.add(siloed);
    this.nullifiers.push({ value, spends });
  }
}
