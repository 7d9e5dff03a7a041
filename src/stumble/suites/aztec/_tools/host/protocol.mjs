// Constants of Aztec 5, which contracts have compiled in.

export const FIELD = 21888242871839275222246405745257275088548364400416034343698204186575808495617n;
export const NO_SENDER = FIELD - 1n;
export const CHAIN_ID = 31337n;
export const VERSION = 1n;
export const PUBLIC_TREE_HEIGHT = 40;
export const CIPHERTEXT_LENGTH = 15;
export const CONSTRAINED_DELIVERY = 3n;
export const VALID_AUTHWIT = 0x47dacd73n;
export const HANDSHAKE_REGISTRY = 0x06127814dca78709650de6629637194f7381d2e05b35eb9d53a4746636c9aa9dn;
export const PUBLIC_CHECKS = 0x031b75e2c220f6a6f27da5d61f7b2a12756a127fd25b95fad5da1c5520994b18n;

/** What each kind of hash starts with. */
export const DOMAIN = {
  address: 4099338721n,
  args: 3576554347n,
  authwit: 221354163n,
  constrainedTag: 3715244738n,
  fieldMask: 190532684n,
  initializer: 385396519n,
  noteNullifier: 50789342n,
  partialAddress: 2103633018n,
  publicKey: 3452068255n,
  publicKeys: 777457226n,
  publicLeaf: 1247650290n,
  publicTree: 3756303423n,
  saltedInitializer: 2763052992n,
  sharedSecret: 1707851664n,
  siloedNote: 3361878420n,
  siloedNullifier: 57496191n,
  subkey: 4277646631n,
  uniqueNote: 226850429n,
};

/** The library's comparators, by their numbers. */
export const COMPARATORS = {
  1: (a, b) => a === b,
  2: (a, b) => a !== b,
  3: (a, b) => a < b,
  4: (a, b) => a <= b,
  5: (a, b) => a > b,
  6: (a, b) => a >= b,
};
