import type { Connection } from "../../../../src/core/sdk";
import { DemmortalCards__factory, Lottery__factory } from "../../../../src/core/sdk/generated";
import {
  type LotteryState,
  readCraftDrops,
  readCraftPieces,
  readDemmortalCard,
  readDemmortalCardsOf,
  readDemmortalCollection,
  readDemmortalEdition,
  readDraw,
  readDuePieces,
  readLottery,
  readPrizes,
  withDrawHistory,
} from "../../../../src/modes/demmortal/sdk";
import { defineRead, ANY_TIME, eventsNamed } from "../../chain/read";

const CARDS_AND_DRAWS = ["demmortal.cards", "demmortal.lottery"] as const;
const [CARDS, LOTTERY] = [DemmortalCards__factory.createInterface(), Lottery__factory.createInterface()];
const GUILD_CHANGES = eventsNamed("demmortal.cards", CARDS, "CardsDealt", "CardUpgraded", "CardBurned");
/** A draw changes POTL, but the cards contract emits no event for that. */
const RESULTS = eventsNamed("demmortal.lottery", LOTTERY, "DrawSettled");

export const COLLECTION = defineRead({
  key: ["collection"],
  read: readDemmortalCollection,
  follows: CARDS_AND_DRAWS,
  staleAt: ({ phase, deadline }) => (phase === "sale" ? deadline : undefined),
});

export const EDITION = defineRead({ key: ["edition"], read: readDemmortalEdition });

/** The lottery, with the draw that is pending or else the next one. */
export type Schedule = LotteryState & { upcoming: { id: number; weekly: boolean; prize: bigint } };

async function readSchedule(chain: Connection): Promise<Schedule> {
  const lottery = await readLottery(chain);
  return { ...lottery, upcoming: lottery.pending ? await readDraw(chain, lottery.pending.id) : lottery.next };
}

export const SCHEDULE = defineRead({
  key: ["schedule"],
  read: readSchedule,
  follows: [...CARDS_AND_DRAWS, "entropy.address"],
  staleAt({ step, pending, next }) {
    if (step === "awaitSeed") return pending?.expectedTime;
    if (step === "awaitPeriod") return next.dueTime;
    // A seed can expire, and an overdue daily draw can become the weekly one.
    return step === "settle" || step === "commit" ? ANY_TIME : undefined;
  },
});

export const drawOf = (id: number) =>
  defineRead({
    key: ["draw", id],
    read: (chain) => readDraw(chain, id),
    follows: ["demmortal.lottery"],
    isFinal: ({ status, shares }) => status !== "pending" && shares.every(({ claimed }) => claimed),
  });

/** Of a draw that has ended. */
export const historyOf = (id: number) =>
  defineRead({
    key: ["history of draw", id],
    read: async (chain, cached) => (await withDrawHistory(chain, [await cached(drawOf(id))]))[0],
  });

export const cardOf = (id: number) =>
  defineRead({
    key: ["card", id],
    read: (chain) => readDemmortalCard(chain, id),
    follows: ["demmortal.cards", RESULTS],
  });

export const cardsOf = (account: string) =>
  defineRead({
    key: ["cards of", account],
    read: (chain) => readDemmortalCardsOf(chain, account),
    followsOwn: { account, contracts: ["demmortal.cards"] },
    alsoFollows: (tokens) => (tokens.length > 0 ? [GUILD_CHANGES, RESULTS] : []),
  });

export const prizesOf = (account: string) =>
  defineRead({
    key: ["prizes", account],
    read: (chain) => readPrizes(chain, account),
    follows: [RESULTS],
    followsOwn: { account, contracts: ["demmortal.lottery"] },
  });

export const DROPS = defineRead({ key: ["drops"], read: readCraftDrops, follows: ["demmortal.drops"] });

export const duePiecesOf = (account: string) =>
  defineRead({
    key: ["due pieces", account],
    read: (chain) => readDuePieces(chain, account),
    follows: ["demmortal.drops", GUILD_CHANGES],
    followsOwn: { account, contracts: ["demmortal.cards"] },
  });

export const piecesOf = (account: string) =>
  defineRead({
    key: ["pieces", account],
    read: (chain) => readCraftPieces(chain, account),
    followsOwn: { account, contracts: ["demmortal.drops"] },
  });
