import { readArenaDues, readArenaTerms, readBattleHistory, readChallengesOf } from "../../../../src/modes/arena/sdk";
import { defineRead } from "../../chain/read";

export const BATTLES_PER_PAGE = 8;

export const TERMS = defineRead({ key: ["arena terms"], read: readArenaTerms });

/** One player's battles, or everyone's. The event that ends a battle does not name its loser. */
export const historyOf = (player: string | undefined, page = 0) =>
  defineRead({
    key: ["history", player, page],
    read: (chain) => readBattleHistory(chain, { player, limit: BATTLES_PER_PAGE, skip: page * BATTLES_PER_PAGE }),
    followsOwn: player ? { account: player, contracts: ["pepemon.arena"] } : undefined,
    follows: player ? [] : ["pepemon.arena"],
    alsoFollows: ({ battles }) => (battles.some(({ winner }) => winner === null) ? ["pepemon.arena"] : []),
  });

/** The event that closes a challenge names neither side. */
export const challengesOf = (account: string) =>
  defineRead({
    key: ["challenges", account],
    read: (chain) => readChallengesOf(chain, account),
    followsOwn: { account, contracts: ["pepemon.arena"] },
    alsoFollows: (challenges) =>
      challenges.some(({ status }) => status === "open") ? ["pepemon.arena", "pepemon.cards"] : [],
  });

export const duesOf = (account: string) =>
  defineRead({
    key: ["dues", account],
    read: (chain) => readArenaDues(chain, account),
    followsOwn: { account, contracts: ["pepemon.arena"] },
  });
