// The oracles that private and utility functions share, and utility calls, which need no others.

import { secretKey } from "./accounts.mjs";
import { execute } from "./execute.mjs";
import { Revert, Unsupported } from "./errors.mjs";
import { anchorHeader, storageWitness } from "./header.mjs";
import { noteOracles } from "./notes.mjs";
import { callStandard } from "./standard.mjs";

export function walletOracles(tx) {
  const own = (address) => {
    if (address !== tx.address) throw new Unsupported("the state of other contracts");
  };
  return {
    ...noteOracles(tx),
    aztec_misc_assertCompatibleOracleVersion() {},
    aztec_misc_getRandomField: () => [tx.random()],
    aztec_utl_emitOffchainEffect: (fields) => void tx.offchain.push(fields),
    aztec_utl_doesNullifierExist: async ([nullifier]) => [
      tx.chain.nullifiers.has(await tx.siloed(nullifier)),
    ],
    aztec_utl_getPublicDataWitness: (_block, [leafSlot]) => storageWitness(tx, leafSlot),
    aztec_utl_getFromPublicStorage(_block, [address], [slot], [length]) {
      own(address);
      return [
        Array.from(
          { length: Number(length) },
          (_, index) => tx.before.storage.get(slot + BigInt(index)) ?? 0n,
        ),
      ];
    },
    aztec_utl_getContractInstance([address]) {
      own(address);
      const { salt, deployer, classId, initializationHash, immutablesHash, publicKeys } = tx.chain.instance;
      return [salt, deployer, classId, initializationHash, immutablesHash, ...publicKeys];
    },
    aztec_utl_getPublicKeysAndPartialAddress([address]) {
      const account = tx.accountAt(address);
      return account ? [true, ...account.publicKeys, account.partialAddress] : Array(9).fill(0n);
    },
    aztec_utl_getKeyValidationRequest([keyHash]) {
      if (!tx.wallet.some((address) => tx.accountAt(address).publicKeys.includes(keyHash))) {
        throw new Revert("the call needs a secret key that is not in the sender's wallet");
      }
      return [keyHash, secretKey(tx.chain.seed, keyHash)];
    },
    async aztec_utl_callUtilityFunction([address], [selector], args) {
      if (address !== tx.address) return [await callStandard(tx, address, selector, args)];
      return [await callUtility(tx, tx.functionAt(selector, "utility"), args, tx.address)];
    },
  };
}

export function callUtility(tx, fn, args, sender) {
  const aztec_utl_getUtilityContext = async () => [...(await anchorHeader(tx)), tx.address, sender];
  return execute(fn, args, { ...walletOracles(tx), aztec_utl_getUtilityContext });
}
