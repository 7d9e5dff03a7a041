// Compiles with noir_wasm, in a worker that main.mjs starts.

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe } from "./diagnostics.mjs";
import { fileManager } from "./files.mjs";
import { noirPackage } from "./packages.mjs";

const MACRO_PREFIX = /^__aztec_nr_internals__/;
const quiet = () => {};

async function compile(project, output) {
  const files = fileManager(project, process.env.STUMBLE_NOIR_DEPS);
  const { contract } = await noirPackage("noir_wasm").compile_contract(files, project, quiet, quiet);
  // Functions get the names that `aztec compile` gives them. Sources and debug symbols are most of the bulk.
  const functions = contract.functions.map(({ name, custom_attributes, abi, bytecode }) => ({
    name: name.replace(MACRO_PREFIX, ""),
    custom_attributes,
    abi,
    bytecode,
  }));
  mkdirSync("build", { recursive: true });
  writeFileSync(output, JSON.stringify({ name: contract.name, functions, outputs: contract.outputs }));
}

function errorsIn(error) {
  if (error.cause?.diagnostics) return describe(error.cause.diagnostics) || `error: ${error.cause.message}`;
  // The source can make the compiler panic, or overflow its stack; asking again would not help.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    return `error: the compiler crashed on this source: ${error.message}`;
  }
  throw error;
}

console.log = quiet; // noir_wasm narrates its progress
console.error = (text) => process.stderr.write(`${String(text).split("\n\nStack:")[0]}\n`); // and its own stack
try {
  await compile(process.cwd(), "build/contract.json");
} catch (error) {
  console.error(errorsIn(error));
  process.exit(1);
}
await compile(fileURLToPath(new URL("primitives", import.meta.url)), "build/primitives.json");
