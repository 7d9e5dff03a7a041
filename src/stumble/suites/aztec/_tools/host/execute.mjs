// Runs one compiled function on the makers' executor.

import { noirPackage } from "../compile/packages.mjs";
import { scalarsOf } from "./abi.mjs";
import { Revert, Unsupported } from "./errors.mjs";

const { acvm, abi } = noirPackage("noir_js");
const hex = (value) => `0x${BigInt(value).toString(16).padStart(64, "0")}`;
const LOGGING = ["print", "noOp", "aztec_misc_log"];

/**
 * The fields that the function returns.
 *
 * An oracle gets a list of bigints for each field or array among its arguments. It answers with one item for each
 * field of its result, and a list for each array.
 */
export async function execute(fn, inputs, oracles = {}) {
  let thrown; // the executor keeps only the text of what an oracle throws
  const answer = async (name, args) => {
    try {
      return await ask(oracles, name, args);
    } catch (error) {
      throw (thrown = error);
    }
  };
  const given = new Map(inputs.map((value, index) => [index, hex(value)]));
  try {
    const solved = await acvm.executeCircuit(Buffer.from(fn.bytecode, "base64"), given, answer);
    const returned = fn.abi.return_type ? scalarsOf(fn.abi.return_type.abi_type) : [];
    return returned.map((_, index) => BigInt(solved.get(inputs.length + index)));
  } catch (error) {
    throw thrown ?? rejection(fn, error);
  }
}

async function ask(oracles, name, args) {
  if (LOGGING.includes(name)) return [];
  if (!Object.hasOwn(oracles, name)) throw new Unsupported(`the oracle ${name}`);
  const values = args.map((arg) => arg.map(BigInt));
  const results = (await oracles[name](...values)) ?? [];
  return results.map((result) => (Array.isArray(result) ? result.map(hex) : hex(result)));
}

function rejection(fn, error) {
  const message = String(error.message ?? error);
  if (error.rawAssertionPayload) {
    const known = error.rawAssertionPayload.selector in fn.abi.error_types;
    const reason = known && abi.abiDecodeError(fn.abi, error.rawAssertionPayload);
    return new Revert(typeof reason === "string" ? reason : message);
  }
  const isContracts = /Cannot satisfy constraint|Assertion failed|out of bounds|Failed to solve/i.test(
    message,
  );
  return isContracts ? new Revert(message) : new Unsupported(`what ${fn.name} did: ${message}`);
}
