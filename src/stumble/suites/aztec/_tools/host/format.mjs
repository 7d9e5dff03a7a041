// Reads a file of scenarios, and says what is wrong with one.

import { readFileSync } from "node:fs";
import { Mismatch } from "./errors.mjs";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isText = (value) => typeof value === "string";
const isValue = (value) =>
  Array.isArray(value) ? value.every(isValue) : isText(value) || isCount(value) || typeof value === "boolean";
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const tableOf = (test) => (value) => isObject(value) && Object.values(value).every(test);

const NAME = [isText, "a name"];
const NAMES = [listOf(isText), "a list of account names"];
const COUNT = [isCount, "a whole number"];
const STEPS = [listOf(isObject), "a list of steps"];
const VALUES = "whole numbers (in quotes if large), booleans, account names or secrets";

const FILE = {
  accounts: NAMES,
  setup: STEPS,
  scenarios: [tableOf(isObject), "an object of scenarios by name"],
};
const SCENARIO = {
  steps: STEPS,
  observers: NAMES,
  secrets: [
    tableOf((pair) => listOf(isValue)(pair) && pair.length === 2),
    "an object of two values for each name",
  ],
};
const STEP = {
  from: NAME,
  deploy: NAME,
  call: NAME,
  args: [listOf(isValue), `a list of ${VALUES}`],
  times: COUNT,
  at: COUNT,
  proved_at: COUNT,
  keys_of: NAMES,
  authorized_by: NAMES,
  constrained_to: NAMES,
  returns: [isValue, `one of these, or a list of them: ${VALUES}`],
  reverts: [(value) => typeof value === "boolean", "true or false"],
  events: [tableOf(isValue), "an object of an event's fields for each account"],
};

export function readScenarios(path) {
  let file;
  try {
    file = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Mismatch(`${path} cannot be read as JSON: ${error.message}`);
  }
  check(file, FILE, ["accounts", "setup", "scenarios"], path);
  checkSteps(file.setup, `${path}: setup step`);
  for (const [name, scenario] of Object.entries(file.scenarios)) {
    check(scenario, SCENARIO, ["steps"], `${path}: ${name}`);
    checkSteps(scenario.steps, `${path}: ${name}: step`);
  }
  return file;
}

function checkSteps(steps, place) {
  steps.forEach((step, index) =>
    check(step, STEP, ["from", step.deploy ? "deploy" : "call"], `${place} ${index + 1}`),
  );
}

function check(object, keys, required, place) {
  if (!isObject(object)) throw new Mismatch(`${place} should be an object`);
  for (const key of new Set([...Object.keys(object), ...required])) {
    if (!Object.hasOwn(keys, key)) {
      throw new Mismatch(`${place}: unknown key "${key}"; the keys are ${Object.keys(keys).join(", ")}`);
    }
    const [holds, kind] = keys[key];
    if (!holds(object[key])) throw new Mismatch(`${place}: "${key}" should be ${kind}`);
  }
}
