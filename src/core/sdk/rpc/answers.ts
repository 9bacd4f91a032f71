// What a node's error means. Nodes agree on no codes, so their wordings are matched, without case, spaces or marks.

const MEANINGS = {
  revert: /revert/,
  alreadyKnown: /already(known|imported|exists|inmempool)|^knowntransaction|existingtxn?withsamehash/,
  nonceUsed: /nonce(is)?toolow|oldnonce|noncehasalreadybeenused/,
  underpriced:
    /underpriced|couldnotreplaceexistingtx|replacementnotallowed|(fee|tip|price|pergas)toolow|toolowtoreplace|lessthanblockbasefee|belowminimum/,
  tooLittleEther: /insufficient(funds|senderbalance|maxfeepergasforsender)|outoffunds|doesnthaveenoughfunds/,
  tooMuchGas:
    /gasrequiredexceeds|outofgas|exceeds(the)?(block|transaction)gas(limit|cap)|gaslimit(exceeded|toohigh|reached)|gastoohigh/,
  /** Every node refuses it, so it is in nobody's pool. */
  invalid: /intrinsicgas|invalid(sender|chainid)|oversizeddata|exceedstheconfiguredcap|maxinitcodesize/,
  rateLimit: /ratelimit|toomanyrequests|(^|\D)429(\D|$)/,
  /** One node of several lacks the block that another has shown, or is still indexing it. */
  behind: /(header|block)(\d*|0x[0-9a-f]+)(notfound|couldnotbefound)|unknownblock|indexingisinprogress|blockoutofrange/,
} as const;

export type Meaning = keyof typeof MEANINGS;

/** EIP-1474's "limit exceeded", Base's "over rate limit", and HTTP's own. */
const RATE_LIMIT_CODES = [-32_005, -32_016, 429];

/** The first meaning that fits wins, so "nonce too low: next nonce 429" is no rate limit. */
export function meaningOf({ code, message }: { code?: unknown; message?: unknown }): Meaning | undefined {
  const text = String(message)
    .toLowerCase()
    .replace(/0x[0-9a-f]{16,}|[^a-z0-9]/g, "");
  // An old state that is gone for good is named with numbers that may hold a 429.
  if (/missingtrienode|historicalstate/.test(text)) return undefined;
  const worded = (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning].test(text));
  if (worded === "rateLimit" && MEANINGS.behind.test(text)) return "behind";
  return worded ?? (RATE_LIMIT_CODES.includes(Number(code)) ? "rateLimit" : undefined);
}
