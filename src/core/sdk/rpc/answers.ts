// Classifies a node's error. Nodes share no error codes, so messages are matched, ignoring case, spaces and
// punctuation. The list only saves time: a read that fails with an unknown message is retried.

const MEANINGS = {
  revert: /revert/,
  alreadyKnown: /already(known|imported|exists|inmempool)|^knowntransaction|existingtxn?withsamehash/,
  nonceUsed: /nonce(is)?toolow|oldnonce|noncehasalreadybeenused/,
  underpriced:
    /underpriced|couldnotreplaceexistingtx|replacementnotallowed|(fee|tip|price|pergas)toolow|toolowtoreplace|lessthanblockbasefee|belowminimum/,
  tooLittleEther: /insufficient(funds|senderbalance|maxfeepergasforsender)|outoffunds|doesnthaveenoughfunds/,
  tooMuchGas:
    /gasrequiredexceeds|outofgas|exceeds(the)?(block|transaction)gas(limit|cap)|gaslimit(exceeded|toohigh|reached)|gastoohigh|exceedsmaximumpertransactiongas/,
  /** The call ran, and failed with no revert. */
  halted: /invalid(opcode|jump)|stack(under|over)flow|evmerror|vmexception|vmexecutionerror/,
  /** The node rejected the transaction, and so has not broadcast it. */
  invalid:
    /intrinsicgas|invalid(sender|chainid)|oversizeddata|exceedstheconfiguredcap|maxinitcodesize|txpoolisfull|inflighttransactionlimit/,
  /** One node of several lacks the block that another has shown, or is still indexing it. */
  behind:
    /(header|block)(\d*|0x[0-9a-f]+)(notfound|couldnotbefound)|unknownblock|indexingisinprogress|block(is)?outofrange|beyond(the)?(current)?head|invalidblocktag/,
  rateLimit: /ratelimit|requestlimit|toomanyrequests|(^|\D)429(\D|$)/,
  /** A search for events covers too many blocks. */
  tooWide: /range(is)?too(large|wide)|(max|maximum|limitedtoa?\d+|uptoa?\d+)blocks?range|morethan\d+results/,
  /** This URL will never serve the request, though another may. */
  unserved:
    /methodnot(found|supported|allowed)|unsupportedmethod|toomany(arguments|addresses)|invalid(api|project)(key|id)|unauthorized/,
} as const;

export type Meaning = keyof typeof MEANINGS;

const MEANINGS_OF_CODES: Partial<Record<number, Meaning>> = {
  3: "revert",
  429: "rateLimit",
  [-32_005]: "rateLimit",
  [-32_007]: "rateLimit",
  [-32_016]: "rateLimit",
  [-32_601]: "unserved",
};

/** The first meaning that fits wins, so "nonce too low: next nonce 429" is no rate limit. */
export function meaningOf({ code, message }: { code?: unknown; message?: unknown }): Meaning | undefined {
  const text = String(message)
    .toLowerCase()
    .replace(/0x[0-9a-f]{16,}|[^a-z0-9]/g, "");
  // Pruned state is checked first, since its messages may contain "429" or resemble those of a node that is behind.
  if (/missingtrienode|historicalstate|pruned|(finalized|safe)blocknotfound/.test(text)) return "unserved";
  const worded = (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning].test(text));
  return worded ?? MEANINGS_OF_CODES[Number(code)];
}
