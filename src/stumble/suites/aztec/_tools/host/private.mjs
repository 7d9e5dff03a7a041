// Runs a private function, and checks and gathers what its circuit puts out, as the protocol's kernel would.

import { decode, encode } from "./abi.mjs";
import { derive, hash, hashArguments } from "./crypto.mjs";
import { Revert, Unsupported } from "./errors.mjs";
import { execute } from "./execute.mjs";
import { anchorHeader } from "./header.mjs";
import { noteRead, spend, spendCustom } from "./notes.mjs";
import { CHAIN_ID, CONSTRAINED_DELIVERY, DOMAIN, VERSION } from "./protocol.mjs";
import { callStandard } from "./standard.mjs";
import { walletOracles } from "./wallet.mjs";

const listed = ({ array, length }) => array.slice(0, Number(length));

/** The circuit's public inputs. What the function returned is the preimage of their `returns_hash`. */
export async function callPrivate(tx, fn, args, { sender, isStatic, counter }) {
  const [, { type: headerType }] = fn.abi.parameters[0].type.fields;
  const context = encode(fn.abi.parameters[0].type, {
    call_context: {
      msg_sender: { inner: sender },
      contract_address: { inner: tx.address },
      function_selector: { inner: fn.selector },
      is_static_call: isStatic,
    },
    anchor_block_header: decode(headerType, await anchorHeader(tx)),
    tx_context: { chain_id: CHAIN_ID, version: VERSION },
    start_side_effect_counter: counter,
    tx_request_salt: derive("request", tx.chain.seed, tx.chain.block),
  });
  tx.preimages.set(await hashArguments(args), args);
  const custom = [];
  const returned = await execute(fn, [...context, ...args], privateOracles(tx, custom));
  const output = decode(fn.abi.return_type.abi_type, returned);
  const read = listed(output.note_hash_read_requests).map(({ inner }) => noteRead(tx, inner.inner));
  if (custom.length) spendCustom(read, custom.length);
  await checkNullifiersRead(tx, output);
  if (isStatic && ["note_hashes", "nullifiers", "private_logs"].some((kind) => output[kind].length)) {
    throw new Revert("a static call changed state");
  }
  gather(tx, output);
  return output;
}

function privateOracles(tx, custom) {
  return {
    ...walletOracles(tx),
    aztec_prv_assertValidPublicCalldata() {},
    aztec_prv_isExecutionInRevertiblePhase: () => [true],
    aztec_prv_setHashPreimage: (fields, [key]) => void tx.preimages.set(key, fields),
    aztec_prv_getHashPreimage: ([key]) => [preimage(tx, key)],
    aztec_prv_isNullifierPending: ([nullifier]) => [isPending(tx, nullifier)],
    aztec_prv_notifyCreatedNullifier: ([nullifier]) => tx.nullify(nullifier),
    async aztec_prv_notifyNullifiedNote([nullifier], [pendingHash]) {
      const note = await spend(tx, nullifier, pendingHash);
      if (!note) custom.push(nullifier);
      await tx.nullify(nullifier, note);
    },
    aztec_prv_getSenderForTags: () => [true, tx.sender],
    aztec_prv_getAppTaggingSecret: ([sender], [recipient]) => [
      true,
      derive("tag", tx.chain.seed, sender, recipient),
    ],
    async aztec_prv_getNextTaggingIndex([secret], [mode]) {
      const index = tx.chain.tagIndexes.get(`${secret} ${mode}`) ?? 0;
      tx.chain.tagIndexes.set(`${secret} ${mode}`, index + 1);
      if (mode === CONSTRAINED_DELIVERY) {
        tx.constrainedTags.add(await hash(DOMAIN.constrainedTag, await hash(secret, BigInt(index))));
      }
      return [index];
    },
    async aztec_prv_callPrivateFunction([address], [selector], [argsHash], [counter], [isStatic]) {
      const args = preimage(tx, argsHash);
      if (address === tx.address) {
        const fn = tx.functionAt(selector, "private");
        const output = await callPrivate(tx, fn, args, { sender: tx.address, isStatic, counter });
        return [output.end_side_effect_counter, output.returns_hash];
      }
      const returned = await callStandard(tx, address, selector, args);
      const returnsHash = await hashArguments(returned);
      tx.preimages.set(returnsHash, returned);
      return [counter + 1n, returnsHash];
    },
  };
}

function preimage(tx, key) {
  if (!tx.preimages.has(key)) throw new Revert("a call was made with arguments that were never stored");
  return tx.preimages.get(key);
}

const isPending = (tx, nullifier) => tx.nullifiers.some(({ value }) => value === nullifier);

async function checkNullifiersRead(tx, output) {
  for (const { inner, contract_address } of listed(output.nullifier_read_requests)) {
    const exists = contract_address.inner
      ? isPending(tx, inner.inner)
      : tx.before.nullifiers.has(inner.inner);
    if (!exists) throw new Revert("a nullifier that does not exist was read");
  }
}

function gather(tx, output) {
  if (output.contract_class_logs_hashes.length) throw new Unsupported("contract class logs");
  for (const { inner, counter } of listed(output.note_hashes)) tx.noteHashes.push({ value: inner, counter });
  for (const { inner } of listed(output.l2_to_l1_msgs))
    tx.portalMessages.push([inner.recipient.inner, inner.content]);
  for (const { inner } of listed(output.private_logs)) {
    const fields = inner.log.fields.slice(0, Number(inner.log.length));
    tx.privateLogs.push({ fields, noteCounter: inner.note_hash_counter });
  }
  for (const { inner, counter } of listed(output.public_call_requests)) {
    tx.enqueued.push({ ...publicCall(tx, inner), counter });
  }
  if (output.public_teardown_call_request.calldata_hash) {
    tx.teardown = publicCall(tx, output.public_teardown_call_request);
  }
  if (tx.expiry === null || output.expiration_timestamp < tx.expiry) tx.expiry = output.expiration_timestamp;
}

function publicCall(tx, request) {
  return {
    sender: request.msg_sender.inner,
    address: request.contract_address.inner,
    isStatic: request.is_static_call,
    calldata: preimage(tx, request.calldata_hash),
  };
}
