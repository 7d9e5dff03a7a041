// Delivers a transaction's encrypted messages: an account learns what its own key decrypts, and nothing else.

import { createDecipheriv } from "node:crypto";
import { hash, isPositive, multiply, pointAt, toBytes, toField } from "./crypto.mjs";
import { Unsupported } from "./errors.mjs";
import { CIPHERTEXT_LENGTH, DOMAIN, FIELD } from "./protocol.mjs";

const KINDS = { 0: "note", 2: "event" };
const BLOCK = 16;

/** Each message as {to, kind, fields, isConstrained}, where a note's fields start with its owner and its slot. */
export async function deliver(tx) {
  const ciphertexts = [
    ...tx.privateLogs.map(({ fields }) => fields),
    ...tx.offchain.map((fields) => fields.slice(1)), // the recipient stands where a log has its tag
  ].filter((fields) => fields.length === 1 + CIPHERTEXT_LENGTH);
  const messages = [];
  for (const [tag, x, ...masked] of ciphertexts) {
    const ephemeral = pointAt(x);
    for (const account of ephemeral ? tx.chain.accounts : []) {
      const plaintext = await decrypt(masked, await sharedSecret(ephemeral, account, tx.address));
      if (plaintext)
        messages.push({ ...receive(tx, account, plaintext), isConstrained: tx.constrainedTags.has(tag) });
    }
  }
  return messages;
}

function receive(tx, account, [metadata, ...content]) {
  const kind = KINDS[metadata >> 64n];
  if (!kind) throw new Unsupported("partial notes and custom messages");
  if (kind === "event") return { to: account.name, kind, fields: content.slice(1) }; // after its randomness
  const [owner, slot, randomness, ...fields] = content;
  tx.chain.notes.find((note) => note.randomness === randomness)?.knownTo.push(account.address);
  return { to: account.name, kind, fields: [owner, slot, ...fields] };
}

async function sharedSecret(ephemeral, account, contract) {
  const [x, y] = await multiply(ephemeral, account.secret);
  return hash(DOMAIN.sharedSecret, x, isPositive(account.y) ? y : FIELD - y, contract);
}

/** The fields unmask to 31 bytes each: a header that gives the length, then the body, then random padding. */
async function decrypt(masked, secret) {
  const chunks = [];
  for (const [index, field] of masked.entries()) {
    const chunk = (field + FIELD - (await hash(DOMAIN.fieldMask + BigInt(index), secret))) % FIELD;
    if (chunk >> 248n) break;
    chunks.push(toBytes(chunk, 31));
  }
  if (!chunks.length) return null;
  const bytes = Buffer.concat(chunks);
  const header = await decipher(bytes.subarray(0, BLOCK), secret, 2n);
  if (header?.length !== 2) return null;
  const body = await decipher(bytes.subarray(BLOCK, BLOCK + header.readUInt16BE()), secret, 0n);
  const field = (_, index) => toField(body.subarray(32 * index, 32 * index + 32));
  return body && Array.from({ length: body.length / 32 }, field);
}

async function decipher(bytes, secret, index) {
  const subkey = async (at) =>
    toBytes(await hash(DOMAIN.subkey + at, secret), 32)
      .reverse()
      .subarray(0, BLOCK);
  const aes = createDecipheriv("aes-128-cbc", await subkey(index), await subkey(index + 1n));
  try {
    return Buffer.concat([aes.update(bytes), aes.final()]);
  } catch {
    return null; // the padding is wrong, so the key is another account's
  }
}
