// One call from an account: its private part, then its public part, then delivery.

import { Revert } from "./errors.mjs";
import { deliver } from "./messages.mjs";
import { settleNotes } from "./notes.mjs";
import { callPrivate } from "./private.mjs";
import { callPublic } from "./public.mjs";
import { callUtility } from "./wallet.mjs";

/** What the call returned, and the messages that it delivered. After a Revert, `tx.chain` is to be thrown away. */
export async function send(tx, fn, args) {
  if (fn.kind === "utility") return { returned: await callUtility(tx, fn, args, tx.sender), messages: [] };
  const call = { sender: tx.sender, isStatic: fn.isView };
  tx.chain.block++;
  let returned;
  if (fn.kind === "private") {
    const output = await callPrivate(tx, fn, args, { ...call, counter: 1n });
    returned = tx.preimages.get(output.returns_hash);
    if (tx.expiry < tx.chain.time) throw new Revert("the transaction has expired");
    await settleNotes(tx);
    tx.enqueued.sort((a, b) => Number(a.counter - b.counter));
    if (tx.teardown) tx.enqueued.push(tx.teardown);
  } else {
    tx.enqueued.push({ ...call, address: tx.address, calldata: [fn.selector, ...args] });
  }
  for (const enqueued of tx.enqueued) {
    const fields = await callPublic(tx, enqueued);
    returned ??= fields;
  }
  return { returned, messages: await deliver(tx) };
}
