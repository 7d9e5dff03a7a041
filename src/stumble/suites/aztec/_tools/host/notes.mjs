// Notes: which of them a wallet finds, and when they are spent.

import { secretKey } from "./accounts.mjs";
import { hash } from "./crypto.mjs";
import { Revert, Unsupported } from "./errors.mjs";
import { COMPARATORS, DOMAIN } from "./protocol.mjs";

const [PENDING, SETTLED] = [1n, 3n];
const ACTIVE = 1n;
const DESCENDING = 1n;

export function noteOracles(tx) {
  return {
    aztec_prv_notifyCreatedNote([owner], [slot], [randomness], _type, fields, [noteHash], [counter]) {
      tx.chain.notes.push({ owner, slot, randomness, fields, noteHash, counter, knownTo: [], spent: false });
    },
    aztec_utl_getNotes([hasOwner], [owner], [slot], [selectCount], ...rest) {
      const selects = rows(rest.slice(0, 5)).slice(0, Number(selectCount));
      const sorts = rows(rest.slice(5, 9)).filter(([, , , order]) => order);
      const [limit, offset, status, capacity, width] = rest.slice(9).flat();
      const found = tx.chain.notes
        .filter((note) => note.slot === slot && (!hasOwner || note.owner === owner))
        .filter((note) => isKnown(tx, note) && !(note.spent && status === ACTIVE))
        .filter((note) => selects.every((by) => COMPARATORS[by[4]](property(note, by), by[3])))
        .sort((a, b) => compare(a, b, sorts))
        .slice(Number(offset))
        .slice(0, Number(limit && limit < capacity ? limit : capacity));
      const packed = found.flatMap((note) => hinted(tx, note));
      return [
        Array.from({ length: Number(capacity * width) }, (_, index) => packed[index] ?? 0n),
        found.length,
      ];
    },
  };
}

const rows = (columns) => columns[0].map((_, index) => columns.map((column) => column[index]));
const isKnown = (tx, note) => !note.unique || note.knownTo.some((address) => tx.wallet.includes(address));

function property(note, [index, offset, length]) {
  return BigInt.asUintN(8 * Number(length), note.fields[index] >> (8n * offset));
}

function compare(a, b, sorts) {
  const by = sorts.find((sort) => property(a, sort) !== property(b, sort));
  if (!by) return 0;
  return property(a, by) > property(b, by) === (by[3] === DESCENDING) ? -1 : 1;
}

function hinted(tx, note) {
  const stage = note.unique ? [SETTLED, note.nonce] : [PENDING, 0n];
  return [...note.fields, tx.address, note.owner, note.randomness, note.slot, ...stage];
}

/** The note that a call claims to have read. One made in this transaction goes by its own hash. */
export function noteRead(tx, claimed) {
  const note = tx.chain.notes.find((known) => (known.unique ?? known.noteHash) === claimed);
  if (!note) throw new Revert("a note that does not exist was read");
  return note;
}

/** Marks the note that a nullifier spends, if it is pending or its nullifier is the standard one. */
export async function spend(tx, nullifier, pendingHash) {
  if (pendingHash) return Object.assign(noteRead(tx, pendingHash), { spent: true });
  for (const note of tx.chain.notes.filter(({ unique, owner }) => unique && tx.wallet.includes(owner))) {
    const key = secretKey(tx.chain.seed, tx.accountAt(note.owner).nullifierKeyHash);
    if ((await hash(DOMAIN.noteNullifier, note.unique, key)) === nullifier)
      return Object.assign(note, { spent: true });
  }
  return null;
}

/** Custom nullifiers cannot be recomputed here, but a call can only destroy notes that it has read. */
export function spendCustom(read, count) {
  const candidates = [...new Set(read)].filter((note) => !note.spent);
  if (count !== candidates.length) throw new Unsupported("which note a custom nullifier spends");
  for (const note of candidates) note.spent = true;
}

/** Gives new notes their place in the tree. One that its own transaction spent leaves no trace. */
export async function settleNotes(tx) {
  const isCommitted = (note) => note.unique || tx.noteHashes.some(({ value }) => value === note.noteHash);
  const transient = tx.chain.notes.filter((note) => !note.unique && (note.spent || !isCommitted(note)));
  const counters = transient.map((note) => note.counter);
  tx.noteHashes = tx.noteHashes.filter(({ counter }) => !counters.includes(counter));
  tx.privateLogs = tx.privateLogs.filter(({ noteCounter }) => !counters.includes(noteCounter));
  tx.nullifiers = tx.nullifiers.filter(({ spends }) => !transient.includes(spends));
  tx.chain.notes = tx.chain.notes.filter((note) => !transient.includes(note));
  for (const note of tx.chain.notes.filter(({ unique }) => !unique)) {
    note.nonce = (tx.chain.block << 32n) + note.counter;
    note.unique = await hash(
      DOMAIN.uniqueNote,
      note.nonce,
      await hash(DOMAIN.siloedNote, tx.address, note.noteHash),
    );
  }
}
