import {
  readFarmPosition,
  readPackFee,
  readPacksOf,
  readPackTerms,
  readShopDues,
  readShopPpdexDues,
} from "../../../../src/modes/shop/sdk";
import { defineRead, DRIFTING } from "../../chain/read";

export const PACK_FEE = defineRead({ key: ["pack fee"], read: readPackFee });
export const PACK_TERMS = defineRead({ key: ["pack terms"], read: readPackTerms });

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
    staleAt: ({ staked }) => (staked > 0n ? DRIFTING : undefined),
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
