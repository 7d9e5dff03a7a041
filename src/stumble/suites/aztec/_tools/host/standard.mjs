// Stands in for the other contracts that the library calls: accounts, the handshake registry and the public checks.

import { derive, selectorOf } from "./crypto.mjs";
import { Revert, Unsupported } from "./errors.mjs";
import { COMPARATORS, HANDSHAKE_REGISTRY, PUBLIC_CHECKS, VALID_AUTHWIT } from "./protocol.mjs";

/** What the call returns. */
export async function callStandard(tx, address, selector, args) {
  for (const [signature, run] of Object.entries(functionsAt(tx, address))) {
    if ((await selectorOf(signature)) === selector) return run(...args);
  }
  throw new Unsupported(
    `the function 0x${selector.toString(16)} of the contract at 0x${address.toString(16)}`,
  );
}

function functionsAt(tx, address) {
  if (address === HANDSHAKE_REGISTRY) {
    // Every two accounts have already shaken hands.
    const secrets = (...pair) => ["shared", "sender's"].map((part) => derive(part, tx.chain.seed, ...pair));
    return {
      "get_app_siloed_secrets((Field),(Field))": (sender, recipient) => [1n, ...secrets(sender, recipient)],
      "validate_handshake((Field),(Field),(Field,Field))": () => [],
    };
  }
  if (address === PUBLIC_CHECKS) {
    const check = (what, actual) => (comparator, value) => {
      if (!COMPARATORS[comparator]?.(actual, value)) throw new Revert(`the check on the ${what} failed`);
      return [];
    };
    return {
      "check_timestamp(u8,u64)": check("time", tx.chain.time),
      "check_block_number(u8,u32)": check("block number", tx.chain.block),
    };
  }
  const approves = (call) => tx.authwits.some((authwit) => authwit.by === address && authwit.call === call);
  return { "verify_private_authwit(Field)": (call) => [approves(call) ? VALID_AUTHWIT : 0n] };
}
