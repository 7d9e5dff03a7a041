// Prints noir_wasm's diagnostics in nargo's layout.

import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import { onDisk } from "./files.mjs";

// noir_wasm mixes warnings in with errors, and does not say which are which.
const WARNING =
  /^(unused (variable|import|function|struct|global|trait|type alias) |Unused expression result|struct `.*` is never constructed|variable does not need to be mutable|Unnecessary `unsafe`|Unsafe block must have a safety comment|Unreachable code|use of deprecated)/i;
// All of a contract is, and the label's offset may be into another file.
const IN_A_MACRO = "While running this function attribute";

export function describe(diagnostics) {
  const errors = diagnostics.filter(({ message }) => !WARNING.test(message));
  return [...new Set((errors.length ? errors : diagnostics).map(describeOne))].join("\n");
}

function describeOne({ message, file, secondaries }) {
  const labels = secondaries.filter((label) => label.message !== IN_A_MACRO);
  return [`error: ${message}`, ...labels.map((label) => describeLabel(file, label))].join("\n");
}

function describeLabel(file, { message, start }) {
  const path = isAbsolute(file) ? onDisk(file) : null; // a library's files go by its name
  const note = message ? `\n  = ${message}` : "";
  if (!path || !existsSync(path)) return `  ┌─ ${file}${note}`;
  const source = readFileSync(path);
  const before = source.subarray(0, start).toString().split("\n");
  const line = source.toString().split("\n")[before.length - 1];
  return `  ┌─ ${relative("", path)}:${before.length}:${before.at(-1).length + 1}\n  │ ${line.trim()}${note}`;
}
