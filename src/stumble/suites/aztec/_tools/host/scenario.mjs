// Runs the scenarios of one file. Each starts from the state that the file's setup leaves.

import { newChain } from "./chain.mjs";
import { Mismatch } from "./errors.mjs";
import { firstDifference, legible } from "./observe.mjs";
import { Run } from "./steps.mjs";

/** A function that runs one scenario, and throws if it does not hold. */
export function scenarioRunner(functions, file) {
  const prepared = [];

  async function prepare(seed) {
    const run = new Run(functions, newChain(seed));
    await run.addAccounts(new Set(file.accounts));
    await run.steps(file.setup, "setup step");
    return run.chain;
  }

  async function play({ steps, secrets = {}, observers }, choice, seed) {
    const chosen = Object.fromEntries(Object.entries(secrets).map(([name, pair]) => [name, pair[choice]]));
    const run = new Run(functions, await (prepared[seed] ??= prepare(seed)), { secrets: chosen, observers });
    await run.steps(steps, "step");
    return run;
  }

  return async (scenario) => {
    const first = await play(scenario, 0, 0);
    if (!scenario.secrets) return;
    const one = legible(first.seen, (await play(scenario, 0, 1)).seen);
    const other = legible((await play(scenario, 1, 0)).seen, (await play(scenario, 1, 1)).seen);
    const difference = firstDifference(one, other) ?? firstDifference(other, one);
    if (difference) {
      const [where, ...values] = difference;
      const shown = values.map((value) => first.show(value ?? "absent"));
      throw new Mismatch(
        `exposed at ${where} is ${shown[0]} with one set of secrets and ${shown[1]} with the other`,
      );
    }
  };
}
