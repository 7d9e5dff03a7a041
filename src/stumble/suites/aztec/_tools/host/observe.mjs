// What outsiders see of a transaction, and whether that depends on a scenario's secrets.

const CALL_PARTS = ["sender", "contract", "function"];

/** Each visible field as [where, value]. */
export function observe(tx, messages, observers) {
  const seen = [];
  const add = (what, lists, part = (index) => `field ${index + 1}`) => {
    seen.push([`the number of ${what}s`, lists.length]);
    lists.forEach((fields, number) => {
      const place = `${what} ${number + 1}`;
      if (!Array.isArray(fields)) return seen.push([place, fields]);
      seen.push([`the length of ${place}`, fields.length]);
      fields.forEach((value, index) => seen.push([`${place}, ${part(index)}`, value]));
    });
  };
  const calls = tx.enqueued.map(({ sender, address, calldata }) => [sender, address, ...calldata]);
  add("public call", calls, (index) => CALL_PARTS[index] ?? `argument ${index - 2}`);
  add("storage write", [...tx.writes], (index) => ["slot", "value"][index]);
  add("public log", tx.publicLogs);
  add(
    "nullifier",
    tx.nullifiers.map(({ value }) => value),
  );
  add(
    "note commitment",
    tx.noteHashes.map(({ value }) => value),
  );
  add(
    "private log",
    tx.privateLogs.map(({ fields }) => fields),
  );
  add("L1 message", tx.portalMessages);
  seen.push(["the expiry time", tx.expiry]);
  for (const name of observers) {
    add(
      `${name}'s message`,
      messages.filter(({ to }) => to === name).map(({ fields }) => fields),
    );
  }
  return seen;
}

/**
 * What can be made of a run, given a second one with other keys and randomness. A field that differs between them
 * is blinded: it says nothing, except where it is seen again. Any other could be worked out from a guess.
 */
export function legible(run, reseeded) {
  const again = new Map(reseeded);
  const firstSeen = new Map();
  return run.map(([where, value]) => {
    if (again.get(where) === value) return [where, value];
    if (firstSeen.has(value)) return [where, `the same as ${firstSeen.get(value)}`];
    firstSeen.set(value, where);
    return [where, "blinded"];
  });
}

/** The first place where two legible runs differ, with what each has there. */
export function firstDifference(one, other) {
  const others = new Map(other);
  const found = one.find(([where, value]) => others.get(where) !== value);
  return found && [...found, others.get(found[0])];
}
