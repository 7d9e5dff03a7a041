// The makers' npm packages, from the folder where the user installed them.

import { createRequire } from "node:module";
import { join } from "node:path";

export function noirPackage(name) {
  return createRequire(join(process.env.STUMBLE_NOIR_MODULES, "index.js"))(`@noir-lang/${name}`);
}
