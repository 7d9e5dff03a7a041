// Runs a public call through the contract's own dispatcher, answering what would be the AVM's opcodes.

import { Revert, Unsupported } from "./errors.mjs";
import { execute } from "./execute.mjs";
import { CHAIN_ID, VERSION } from "./protocol.mjs";
import { callStandard } from "./standard.mjs";

const MAX_DEPTH = 32;

/** On the AVM, returning ends the program, and here only an exception can. */
class Returned {
  constructor(fields) {
    this.fields = fields;
  }
}

/** The fields that the call returns. */
export async function callPublic(tx, call, depth = 0) {
  const [selector, ...args] = call.calldata;
  if (call.address !== tx.address) return callStandard(tx, call.address, selector, args);
  const dispatcher = tx.functions.find(({ name }) => name === "public_dispatch");
  if (!dispatcher) throw new Revert("the contract has no public functions");
  if (depth > MAX_DEPTH) throw new Revert("public calls are nested too deep");
  try {
    const oracles = { ...environment(tx, call), ...state(tx, call), ...nested(tx, call, depth) };
    return await execute(dispatcher, [selector], oracles);
  } catch (thrown) {
    if (thrown instanceof Returned) return thrown.fields;
    throw thrown;
  }
}

const part = (fields, start, size) =>
  Array.from({ length: Number(size) }, (_, at) => fields[Number(start) + at] ?? 0n);

function environment(tx, call) {
  const member =
    (name) =>
    ([address]) => [address === tx.address ? [true, tx.chain.instance[name]] : [false, 0n]];
  return {
    aztec_avm_address: () => [tx.address],
    aztec_avm_sender: () => [call.sender],
    aztec_avm_isStaticCall: () => [call.isStatic],
    aztec_avm_chainId: () => [CHAIN_ID],
    aztec_avm_version: () => [VERSION],
    aztec_avm_blockNumber: () => [tx.chain.block],
    aztec_avm_timestamp: () => [tx.chain.time],
    aztec_avm_calldataCopy: ([start], [size]) => [part(call.calldata, start, size)],
    aztec_avm_getContractInstanceDeployer: member("deployer"),
    aztec_avm_getContractInstanceClassId: member("classId"),
    aztec_avm_getContractInstanceInitializationHash: member("initializationHash"),
    aztec_avm_getContractInstanceImmutablesHash: member("immutablesHash"),
    aztec_avm_return([length], fields) {
      throw new Returned(part(fields, 0, length));
    },
    aztec_avm_revert() {
      throw new Revert("the public call reverted");
    },
  };
}

function state(tx, call) {
  const changing =
    (change) =>
    async (...args) => {
      if (call.isStatic) throw new Revert("a static call changed state");
      await change(...args);
    };
  return {
    aztec_avm_nullifierExists: ([siloed]) => [tx.chain.nullifiers.has(siloed)],
    aztec_avm_storageRead([slot], [address]) {
      if (address !== tx.address) throw new Unsupported("the state of other contracts");
      return [tx.chain.storage.get(slot) ?? 0n];
    },
    aztec_avm_storageWrite: changing(([slot], [value]) => {
      tx.chain.storage.set(slot, value);
      tx.writes.set(slot, value);
    }),
    aztec_avm_emitNullifier: changing(([nullifier]) => tx.nullify(nullifier)),
    aztec_avm_emitPublicLog: changing(([length], fields) => tx.publicLogs.push(part(fields, 0, length))),
    aztec_avm_sendL2ToL1Msg: changing(([recipient], [content]) =>
      tx.portalMessages.push([recipient, content]),
    ),
  };
}

// The library always passes on an inner call's revert, so here one simply ends the transaction.
function nested(tx, call, depth) {
  let returned = [];
  const calling =
    (isStatic) =>
    async (_l2Gas, _daGas, [address], _length, calldata) => {
      returned = await callPublic(tx, { sender: tx.address, address, calldata, isStatic }, depth + 1);
    };
  return {
    aztec_avm_call: calling(call.isStatic),
    aztec_avm_staticCall: calling(true),
    aztec_avm_successCopy: () => [true],
    aztec_avm_returndataSize: () => [returned.length],
    aztec_avm_returndataCopy: ([start], [size]) => [size, part(returned, start, size)],
  };
}
