// Shows noir_wasm a project and its libraries as nargo would find them. Nothing is downloaded or written.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";

// Where noir_wasm expects to have unpacked a dependency: libs/OWNER_REPO@TAG/DIRECTORY.
const UNPACKED = /^libs\/([^_/]+)_([^/]+?)_?@([^/]+)(.*)$/;
const ROOTS = ["main.nr", "lib.nr", "mod.nr"];

export function fileManager(project, libraries) {
  const placeOf = (name) => {
    const [, ...parts] = UNPACKED.exec(name) ?? [];
    if (parts.length) return join(libraries, "github.com", ...parts);
    return isAbsolute(name) ? name : join(project, name);
  };
  return {
    getDataDir: () => project,
    hasFileSync(name) {
      // It asks for a dependency's archive and then for its folder, and downloads whichever is absent.
      if (UNPACKED.test(name) && !existsSync(placeOf(name))) {
        throw new Error(`there is no library at ${placeOf(name)}`);
      }
      return true;
    },
    readFile: async (name) => readFileSync(onDisk(placeOf(name)), "utf8"),
    async readdir(name) {
      const folder = placeOf(name);
      if (!existsSync(folder)) return [];
      return readdirSync(folder, { recursive: true })
        .filter((path) => path.endsWith(".nr"))
        .map((path) => join(name, shownAs(folder, path)));
    },
  };
}

// nargo looks for the children of NAME.nr in NAME/, and noir_wasm only for those of NAME/mod.nr.
function shownAs(folder, path) {
  const children = path.slice(0, -".nr".length);
  const isParent = existsSync(join(folder, children)) && !existsSync(join(folder, children, "mod.nr"));
  return isParent && !ROOTS.includes(basename(path)) ? join(children, "mod.nr") : path;
}

export function onDisk(path) {
  return basename(path) === "mod.nr" && !existsSync(path) ? `${dirname(path)}.nr` : path;
}
