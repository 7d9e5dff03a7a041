// The block that private and utility functions read from, with its tree of public storage.

import { hash } from "./crypto.mjs";
import { CHAIN_ID, DOMAIN, PUBLIC_TREE_HEIGHT, VERSION } from "./protocol.mjs";

/** Its leaves are sorted by slot, and each points to the next. */
async function storageTree({ storage, instance }) {
  const entries = [[0n, 0n]];
  for (const [slot, value] of storage)
    entries.push([await hash(DOMAIN.publicLeaf, instance.address, slot), value]);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  const leaves = entries.map((entry, index) => {
    const next = entries[index + 1];
    return [...entry, next?.[0] ?? 0n, next ? BigInt(index + 1) : 0n];
  });
  const levels = [[]];
  for (const leaf of leaves) levels[0].push(await hash(...leaf));
  while (levels.length <= PUBLIC_TREE_HEIGHT) {
    const [below, level] = [levels.at(-1), []];
    for (let index = 0; index < below.length; index += 2) {
      level.push(await hash(DOMAIN.publicTree, below[index], below[index + 1] ?? 0n));
    }
    levels.push(level);
  }
  return { leaves, root: levels.pop()[0], levels };
}

/** Proves a slot's value or, by the leaf before it, that it was never written. */
export async function storageWitness(tx, leafSlot) {
  const { leaves, levels } = await storageTree(tx.before);
  const index = leaves.findLastIndex(([slot]) => slot <= leafSlot);
  let position = index;
  const path = levels.map((level) => {
    const sibling = level[position ^ 1] ?? 0n;
    position >>= 1;
    return sibling;
  });
  return [index, ...leaves[index], path];
}

export async function anchorHeader(tx) {
  const { root } = await storageTree(tx.before);
  const otherTrees = Array(8).fill(0n); // the archive, L1 messages, note hashes and nullifiers: a root and a size each
  const globals = [CHAIN_ID, VERSION, tx.before.block, tx.before.block, tx.provedAt, 0n, 0n, 0n, 0n];
  return [...otherTrees, root, 0n, 0n, ...globals, 0n, 0n];
}
