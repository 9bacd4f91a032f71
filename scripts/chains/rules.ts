export const RULE_SETS = ["osaka", "amsterdam"] as const;
export type Rules = (typeof RULE_SETS)[number];

export const BLOCK_GAS_LIMIT = 60_000_000;

/** The most gas that a transaction may ask for. Amsterdam meters new state outside the cap of EIP-7825. */
export const TRANSACTION_GAS_LIMIT: Record<Rules, number> = { osaka: 2 ** 24, amsterdam: BLOCK_GAS_LIMIT };
