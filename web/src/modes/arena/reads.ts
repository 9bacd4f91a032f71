import { earlierArena } from "../../../../src/earlier/arena/contract";
import { isInQueue } from "../../../../src/earlier/arena/ladder";
import {
  readArenaDues,
  readArenaNeeds,
  readArenaTerms,
  readBattleHistory,
  readChallengesOf,
} from "../../../../src/modes/arena/sdk";
import { defineRead } from "../../chain/read";

export const BATTLES_PER_PAGE = 8;

export const TERMS = defineRead({ key: ["arena terms"], read: readArenaTerms });

/** Whether the arena is of release 0.2.0 or 0.3.0, and so has ratings and a queue. */
export const HAS_LADDER = defineRead({
  key: ["arena has a ladder"],
  read: async (chain) => (await earlierArena(chain)) !== undefined,
});

export const inQueue = (account: string) =>
  defineRead({
    key: ["in the queue", account],
    read: (chain) => isInQueue(chain, account),
    followsOwn: { account, contracts: ["pepemon.arena"] },
  });

/** The events that end a challenge or a battle do not name both players, and an invitation runs out by itself. */
export const needsOf = (account: string) =>
  defineRead({
    key: ["arena needs", account],
    read: (chain) => readArenaNeeds(chain, account),
    followsOwn: { account, contracts: ["pepemon.arena"] },
    alsoFollows: (needs) => (needs.length > 0 ? ["pepemon.arena", "sources.pepemon"] : []),
    staleAt: (needs) => needs.findLast(({ kind }) => kind === "invitation")?.deadline,
  });

/** One player's battles, or everyone's. The event that ends a battle does not name its loser. */
export const historyOf = (player: string | undefined, page = 0) =>
  defineRead({
    key: ["history", player, page],
    read: (chain) => readBattleHistory(chain, { player, limit: BATTLES_PER_PAGE, skip: page * BATTLES_PER_PAGE }),
    followsOwn: player ? { account: player, contracts: ["pepemon.arena"] } : undefined,
    follows: player ? [] : ["pepemon.arena"],
    alsoFollows: ({ battles }) => (battles.some(({ status }) => status === "committed") ? ["pepemon.arena"] : []),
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
