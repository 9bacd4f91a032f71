import { Shop__factory } from "../../../../src/core/sdk/generated";
import { readBalances } from "../../../../src/modes/pepemon/sdk";
import {
  quoteScrap,
  readAllPackTerms,
  readFarmPosition,
  readPackFee,
  readPacksOf,
  readShopDues,
  readShopPpdexDues,
} from "../../../../src/modes/shop/sdk";
import { defineRead, ANY_TIME, eventsNamed } from "../../chain/read";

export const PACK_FEE = defineRead({ key: ["pack fee"], read: readPackFee });

/** The ids of an account's spares that are not for sale. */
export const scrappableOf = (account: string) =>
  defineRead({
    key: ["scrappable", account],
    read: async (chain) => (await quoteScrap(chain, account, "spares")).cards.map(({ id }) => id),
    followsOwn: { account, contracts: ["pepemon.cards", "pepemon.decks", "market.market"] },
  });

export const PACK_TERMS = defineRead({
  key: ["pack terms"],
  read: readAllPackTerms,
  // Open's pack draws new designs too.
  follows: [eventsNamed("pepemon.shop", Shop__factory.createInterface(), "PackAdded"), "pepemon.catalogue"],
});

export const balancesOf = (account: string) =>
  defineRead({
    key: ["balances", account],
    read: (chain) => readBalances(chain, account),
    followsOwn: { account, contracts: ["pepemon.ppdex", "pepemon.coin"] },
  });

export const packsOf = (account: string) =>
  defineRead({
    key: ["packs of", account],
    read: (chain) => readPacksOf(chain, account),
    followsOwn: { account, contracts: ["pepemon.shop"] },
  });

export const positionOf = (account: string) =>
  defineRead({
    key: ["farm position", account],
    read: (chain) => readFarmPosition(chain, account),
    followsOwn: { account, contracts: ["pepemon.farm"] },
    staleAt: ({ staked }) => (staked > 0n ? ANY_TIME : undefined),
  });

export const duesOf = (account: string) =>
  defineRead({
    key: ["shop dues", account],
    read: async (chain) => ({
      fees: await readShopDues(chain, account),
      ppdex: await readShopPpdexDues(chain, account),
    }),
    followsOwn: { account, contracts: ["pepemon.shop"] },
  });
