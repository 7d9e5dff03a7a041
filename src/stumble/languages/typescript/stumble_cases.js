// Calls the compiled solution, from the case that the argument names onward.
//
// Node takes longer to start than most cases take to run, so one process serves several. Each has fresh
// globals and a fresh copy of the solution. One that reaches for Node's own modules could leave something
// behind, and so is the last.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");

const source = fs.readFileSync("solution.js", "utf8");
const body = source.replace(/^#!.*/, "");
const builtIns = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
// A context's globals are slow to reach, so the solution gets them as local names.
const locals = builtIns.filter((name) => /^([A-Z]|parse|is)/.test(name)).join(", ");
const script = new vm.Script(
  `((${locals}) => function (exports, require, module, $driver) {${body}\n})(${locals})`,
  { filename: "solution.js" },
);
const HARMLESS = ["structuredClone", "TextEncoder", "TextDecoder"];
const SHARED_MICROSECONDS = 500_000; // so that earlier cases never use up a later one's time
let alone = false;

function write(text) {
  const data = Buffer.from(text);
  for (let at = 0; at < data.length; ) {
    try {
      at += fs.writeSync(1, data, at);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function globals() {
  const line = (...parts) => void write(util.format(...parts) + "\n");
  const own = (overrides, real) =>
    new Proxy(overrides, { get: (known, key) => (key in known ? known[key] : ((alone = true), real()[key])) });
  const given = {
    console: own({ log: line, info: line, debug: line }, () => console),
    process: own({ argv: process.argv.slice(0, 2), stdout: own({ write }, () => process.stdout) }, () => process),
    __filename: "solution.js",
    __dirname: ".",
  };
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (name in given || builtIns.includes(name)) continue;
    const get = () => ((alone ||= !HARMLESS.includes(name)), globalThis[name]);
    Object.defineProperty(given, name, { configurable: true, get });
  }
  return vm.createContext(given);
}

function trace(error) {
  const { SourceMap } = require("module");
  const map = new SourceMap(JSON.parse(Buffer.from(source.split("base64,").pop(), "base64")));
  const text = typeof error?.stack === "string" ? error.stack : `Error: ${util.inspect(error)} was thrown`;
  return text
    .replace(/\n    at .*(stumble_cases\.js|node:).*/g, "")
    .replace(/solution\.js:(\d+):(\d+)/g, (_, row, column) => {
      return `solution.ts:${map.findEntry(row - 1, column - 1).originalLine + 1}`;
    });
}

function exact(_, part) {
  if (part == null || (typeof part === "number" && !isFinite(part))) throw new TypeError("not a value");
  return part;
}

/** Returns the number of cases. */
function runCase(index) {
  const scope = globals();
  const module = { exports: {} };
  const load = (name) => ((alone = true), require(name));
  let driver;
  script.runInContext(scope)(module.exports, load, module, (given) => (driver = given));
  const [begin, returned, raised, end] = driver.marks;
  const args = vm.runInContext("JSON.parse", scope)(driver.cases[index]);
  write(`${begin}\n`);
  let result;
  try {
    result = driver.call(...args);
  } catch (error) {
    write(raised + trace(error) + end);
    return driver.cases.length;
  }
  write(returned);
  try {
    write(JSON.stringify(driver.wire(result), exact) + end);
  } catch {
    write(`!${util.inspect(result, { depth: 6 })}${end}`);
  }
  return driver.cases.length;
}

try {
  for (let index = Number(process.argv[2]); ; index++) {
    const count = runCase(index);
    if (index + 1 === count || alone || process.cpuUsage().user > SHARED_MICROSECONDS) break;
  }
} catch (error) {
  fs.writeSync(2, trace(error) + "\n");
  process.exit(1);
}
process.exit(0);
