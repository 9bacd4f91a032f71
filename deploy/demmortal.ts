import { createRenderer, offerOwnership, type Roles, type Steps } from "./plan";

/** Amounts are in wei. */
export interface DemmortalTerms {
  sale: { price: bigint; maxPerMint: number; deadline: number; treasuryBps: number; royaltyBps: number };
  schedule: {
    rules: number;
    startTime: number;
    periodSeconds: number;
    dailyPrizeBps: number;
    rewardBps: number;
    rewardCap: bigint;
  };
  weth: string;
}

export async function demmortalPlan(steps: Steps, roles: Roles, { sale, schedule, weth }: DemmortalTerms) {
  const { deployer, entropy } = roles;
  const renderer = await createRenderer(steps, "Demmortal");
  const cards = await steps.create("DemmortalCards", [deployer, entropy, renderer, sale]);
  const lottery = await steps.create("Lottery", [cards.address, weth, schedule]);
  const drops = await steps.create("CraftDrops", [deployer, cards.address, renderer]);
  // This opens the sale.
  await steps.call(cards, "setLottery", [lottery.address]);
  await offerOwnership(steps, roles, [cards, drops]);
  return { cards: cards.address, lottery: lottery.address, drops: drops.address, renderer };
}
