// Between a function's ABI types and flat lists of fields.

import { Mismatch } from "./errors.mjs";
import { FIELD } from "./protocol.mjs";

/** The parts of a compound type as [key, type], or null for a single field. */
function partsOf(type) {
  if (type.kind === "struct") return type.fields.map((field) => [field.name, field.type]);
  if (type.kind === "tuple") return [...type.fields.entries()];
  if (type.kind === "array") return [...Array(type.length).fill(type.type).entries()];
  if (type.kind === "string") return [...Array(type.length).fill({ kind: "integer", width: 8 }).entries()];
  return null;
}

export function scalarsOf(type) {
  return partsOf(type)?.flatMap(([, part]) => scalarsOf(part)) ?? [type];
}

/** Whatever the value leaves out is zero. */
export function encode(type, value) {
  return partsOf(type)?.flatMap(([key, part]) => encode(part, value?.[key])) ?? [BigInt(value ?? 0)];
}

/** Takes the value's fields off the front of the list. */
export function decode(type, fields) {
  const parts = partsOf(type)?.map(([key, part]) => [key, decode(part, fields)]);
  if (!parts) return fields.shift();
  return type.kind === "struct" ? Object.fromEntries(parts) : parts.map(([, value]) => value);
}

export function signatureOf(type) {
  if (type.kind === "integer") return `${type.sign === "signed" ? "i" : "u"}${type.width}`;
  if (type.kind === "array") return `[${signatureOf(type.type)};${type.length}]`;
  if (type.kind === "string") return `str<${type.length}>`;
  const parts = partsOf(type)?.map(([, part]) => signatureOf(part));
  return parts ? `(${parts})` : { field: "Field", boolean: "bool" }[type.kind];
}

export function checkArguments(fn, args) {
  const scalars = fn.parameters.flatMap(scalarsOf);
  const bound = (type) => (type.kind === "field" ? FIELD : 1n << BigInt(type.width ?? 1));
  if (scalars.length !== args.length || scalars.some((type, index) => args[index] >= bound(type))) {
    throw new Mismatch(`the arguments do not fit ${fn.signature}`);
  }
}
