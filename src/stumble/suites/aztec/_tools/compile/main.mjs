// Compiles the contract in the working folder into build/.

import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { aztecCompile } from "./cli.mjs";
import { noirPackage } from "./packages.mjs";

// Expanding Aztec's macros recurses far past Node's own stack, and only a worker's can be set from here.
const STACK_MB = 256;

function broken(error) {
  console.error(`toolchain failure: ${error.message}`);
  process.exitCode = 3;
}

function main() {
  const cli = process.env.STUMBLE_AZTEC;
  if (process.argv[2] === "--version") {
    const { version } = noirPackage("noir_js").acvm.buildInfo();
    console.log(`noir ${version}${cli ? " and the Aztec CLI" : ""}`);
    return;
  }
  // The CLI judges the code where it is installed, but its public bytecode is for the AVM, which noir_js cannot run.
  const errors = cli && aztecCompile(cli);
  if (errors) {
    console.error(errors);
    process.exitCode = 1;
    return;
  }
  setFlagsFromString("--wasm-tiering-budget=50000000"); // or V8 spends a third of the time optimising cold code
  new Worker(new URL("npm.mjs", import.meta.url), { resourceLimits: { stackSizeMb: STACK_MB } })
    .on("error", broken)
    .on("exit", (code) => (process.exitCode ||= code));
}

try {
  main();
} catch (error) {
  broken(error);
}
