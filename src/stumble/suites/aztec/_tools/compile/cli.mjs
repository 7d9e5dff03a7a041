// Compiles with the Aztec CLI.

import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The compiler's errors, or null if it has none. Throws if the CLI fails for any other reason. */
export function aztecCompile(cli) {
  const libraries = join(homedir(), "nargo"); // the only place where nargo looks
  if (!existsSync(libraries)) symlinkSync(process.env.STUMBLE_NOIR_DEPS, libraries);
  const env = { ...process.env, NO_COLOR: "1" };
  const done = spawnSync(cli, ["compile", "--silence-warnings"], {
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (done.status === 0) return null;
  const output = done.error?.message ?? `${done.stdout}${done.stderr}`.trim();
  if (/^Aborting due to \d+ previous error/m.test(output)) return output;
  throw new Error(`aztec compile: ${output}`);
}
