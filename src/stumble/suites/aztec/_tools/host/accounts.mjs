// Keys and addresses. Contracts check an address against its keys, so both are made as the protocol makes them.

import { GENERATOR, derive, hash, multiply } from "./crypto.mjs";
import { DOMAIN } from "./protocol.mjs";

export async function newAccount(name, partialAddress = derive("partial address", name)) {
  const viewingKey = derive("viewing key", name) >> 128n; // short, so that the sum below is still a scalar
  const viewingPoint = await multiply(GENERATOR, viewingKey);
  const [nullifierKeyHash, ...others] = [0, 1, 2, 3, 4].map((index) => derive("key hash", name, index));
  const viewingKeyHash = await hash(DOMAIN.publicKey, ...viewingPoint);
  const keysHash = await hash(DOMAIN.publicKeys, nullifierKeyHash, viewingKeyHash, ...others);
  const secret = (await hash(DOMAIN.address, keysHash, partialAddress)) + viewingKey;
  const [address, y] = await multiply(GENERATOR, secret);
  const publicKeys = [nullifierKeyHash, ...viewingPoint, ...others];
  return { name, address, y, secret, partialAddress, publicKeys, nullifierKeyHash };
}

export async function newInstance(deployer, initializationHash) {
  const [salt, classId, immutablesHash] = [derive("salt"), derive("class"), 0n];
  const salted = await hash(DOMAIN.saltedInitializer, salt, initializationHash, deployer, immutablesHash);
  const account = await newAccount("contract", await hash(DOMAIN.partialAddress, classId, salted));
  return { ...account, salt, deployer, classId, initializationHash, immutablesHash };
}

/** Secret keys change with the seed while addresses do not, which shows what an outsider could work out. */
export function secretKey(seed, keyHash) {
  return derive("secret key", seed, keyHash);
}
