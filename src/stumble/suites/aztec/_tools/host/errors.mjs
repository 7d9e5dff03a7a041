/** The contract or the protocol rejected a call. Only this satisfies a step's `reverts`. */
export class Revert extends Error {}

/** The scenario does not hold, or cannot be run as it is written. */
export class Mismatch extends Error {}

/** The contract needs what the host does not model, which is no fault of its author's. */
export class Unsupported extends Error {
  constructor(what) {
    super(`the host does not model ${what}`);
  }
}
