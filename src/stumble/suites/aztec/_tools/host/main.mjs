// Runs files or folders of scenarios on build/contract.json, and prints one line of JSON for each scenario.

import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { readFunctions } from "./contract.mjs";
import { Mismatch, Unsupported } from "./errors.mjs";
import { readScenarios } from "./format.mjs";
import { scenarioRunner } from "./scenario.mjs";

const ARTIFACT = "build/contract.json";

function filesAt(path) {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => join(path, name));
}

function fail(name, error) {
  if (!(error instanceof Mismatch || error instanceof Unsupported)) throw error;
  console.log(JSON.stringify({ name, passed: false, message: error.message }));
  process.exitCode = 1;
}

async function runFile(functions, path) {
  const file = readScenarios(path);
  const run = scenarioRunner(functions, file);
  for (const [title, scenario] of Object.entries(file.scenarios)) {
    const name = `${basename(path, ".json")}.${title}`;
    await run(scenario).then(
      () => console.log(JSON.stringify({ name, passed: true })),
      (error) => fail(name, error),
    );
  }
}

const paths = process.argv.slice(2);
if (!paths.length || paths.includes("--help")) {
  console.log(readFileSync(new URL("help.md", import.meta.url), "utf8"));
  process.exit();
}
if (!existsSync(ARTIFACT)) {
  console.error(`there is no ${ARTIFACT}; run \`compile\` first`);
  process.exit(2);
}
try {
  const functions = await readFunctions(JSON.parse(readFileSync(ARTIFACT)));
  for (const path of paths.flatMap(filesAt))
    await runFile(functions, path).catch((error) => fail(path, error));
} catch (error) {
  console.error(`toolchain failure: ${error.stack}`);
  process.exitCode = 3;
}
