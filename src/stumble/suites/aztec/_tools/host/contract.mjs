// A compiled contract's functions, with their kinds and selectors.

import { signatureOf } from "./abi.mjs";
import { selectorOf } from "./crypto.mjs";

const KINDS = ["private", "public", "utility"];

export async function readFunctions(artifact) {
  const functions = [];
  for (const fn of artifact.functions) {
    const has = (attribute) => fn.custom_attributes.includes(`abi_${attribute}`);
    const kind = KINDS.find(has);
    // A private function's first parameter is the context that the protocol supplies.
    const parameters = fn.abi.parameters.slice(kind === "private" ? 1 : 0).map(({ type }) => type);
    const signature = `${fn.name}(${parameters.map(signatureOf)})`;
    const selector = await selectorOf(signature);
    functions.push({ ...fn, kind, parameters, signature, selector, isView: has("view") });
  }
  return functions;
}
