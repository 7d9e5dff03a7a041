// Poseidon2 and the Grumpkin curve, on the functions of compile/primitives.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { execute } from "./execute.mjs";
import { DOMAIN, FIELD } from "./protocol.mjs";

export const GENERATOR = [1n, 17631683881184975370165255887551781615748388533673675138860n];
const results = new Map();
let primitives;

function primitive(name, inputs) {
  primitives ??= JSON.parse(readFileSync("build/primitives.json")).functions;
  const key = `${name} ${inputs}`;
  if (!results.has(key))
    results.set(
      key,
      execute(
        primitives.find((fn) => fn.name === name),
        inputs,
      ),
    );
  return results.get(key);
}

export async function hash(...fields) {
  let state = [0n, 0n, 0n, BigInt(fields.length) << 64n];
  for (let start = 0; start < fields.length; start += 3) {
    const block = fields.slice(start, start + 3);
    state = await primitive(
      "permute",
      state.map((value, index) => (value + (block[index] ?? 0n)) % FIELD),
    );
  }
  return state[0];
}

export async function hashArguments(args) {
  return args.length ? hash(DOMAIN.args, ...args) : 0n;
}

export async function selectorOf(signature) {
  const chunks = signature.match(/.{1,31}/g).map((chunk) => toField(Buffer.from(chunk).reverse()));
  return BigInt.asUintN(32, await hash(...chunks));
}

export function multiply(point, scalar) {
  return primitive("multiply", [...point, BigInt.asUintN(128, scalar), scalar >> 128n]);
}

export const isPositive = (y) => y <= FIELD / 2n;

/** The point with this x and a positive y, if there is one. */
export function pointAt(x) {
  const y = squareRoot((x ** 3n + FIELD - 17n) % FIELD);
  return y === null ? null : [x, isPositive(y) ? y : FIELD - y];
}

/** A field that looks random, and is the same whenever the labels are. */
export function derive(...labels) {
  return toField(createHash("sha512").update(labels.join(" ")).digest()) % FIELD;
}

export const toField = (bytes) => BigInt(`0x${bytes.toString("hex")}`);
export const toBytes = (value, length) => Buffer.from(value.toString(16).padStart(2 * length, "0"), "hex");

function power(base, exponent) {
  let result = 1n;
  for (; exponent; exponent >>= 1n, base = (base * base) % FIELD) {
    if (exponent & 1n) result = (result * base) % FIELD;
  }
  return result;
}

// Tonelli and Shanks's method. FIELD - 1 is an odd number times 2^28, and 5 has no root.
function squareRoot(value) {
  const odd = (FIELD - 1n) >> 28n;
  let [root, excess, unity] = [power(value, (odd + 1n) / 2n), power(value, odd), power(5n, odd)];
  for (let order = 26n; order >= 0n; order--, unity = (unity * unity) % FIELD) {
    if (power(excess, 1n << order) !== 1n) {
      [root, excess] = [(root * unity) % FIELD, (excess * unity * unity) % FIELD];
    }
  }
  return (root * root) % FIELD === value ? root : null;
}
