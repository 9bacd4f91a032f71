import type { Deployed, Identity, Roles, Steps } from "../../../core/ops/deploy/plan";
import { createRenderer } from "../../../core/ops/deploy/renderer";

/** Amounts are in wei. */
export interface DemmortalTerms {
  identity: Identity;
  pieces: { name: string; symbol: string };
  /** In the order of the guilds. */
  guildSizes: number[];
  reserve?: { cards: number; to: string };
  phases?: { start: number; end: number; price: bigint; maxPerWallet: number; allowlist: string }[];
  royaltyReceiver?: string;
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

const NOBODY = `0x${"0".repeat(40)}`;
/** Fixed, so that a journal's steps mean the same on every run. */
const RESERVE_PER_STEP = 250;

async function mintReserve(steps: Steps, cards: Deployed, count: number): Promise<void> {
  for (let batch = 0; batch * RESERVE_PER_STEP < count; batch++) {
    const quantity = Math.min(RESERVE_PER_STEP, count - batch * RESERVE_PER_STEP);
    await steps.call(cards, "mintReserve", [quantity], `mintReserve_${batch + 1}`);
  }
}

export async function demmortalPlan(steps: Steps, roles: Roles, terms: DemmortalTerms) {
  const { deployer, entropy } = roles;
  const { identity, pieces, guildSizes, reserve, sale, royaltyReceiver } = terms;
  const { address: renderer, followOwnerOf } = await createRenderer(steps, "Demmortal", identity);
  const phased = terms.phases && (await steps.create("PhasedSale", [terms.phases]));
  const edition = {
    guildSizes,
    phasedSale: phased?.address ?? NOBODY,
    reserve: reserve?.cards ?? 0,
    reserveReceiver: reserve?.to ?? NOBODY,
  };
  const cards = await steps.create("DemmortalCards", [
    deployer,
    entropy,
    renderer,
    sale,
    edition,
    identity.name,
    identity.symbol,
  ]);
  const lottery = await steps.create("Lottery", [cards.address, terms.weth, terms.schedule]);
  const drops = await steps.create("CraftDrops", [deployer, cards.address, renderer, pieces.name, pieces.symbol]);
  await followOwnerOf(drops.address);
  await steps.call(cards, "setDrops", [drops.address]);
  if (phased) await steps.call(phased, "setCards", [cards.address]);
  await mintReserve(steps, cards, edition.reserve);
  // This opens the sale.
  await steps.call(cards, "setLottery", [lottery.address]);
  if (royaltyReceiver !== undefined) await steps.call(cards, "setRoyalty", [royaltyReceiver, sale.royaltyBps]);
  return {
    cards: cards.address,
    lottery: lottery.address,
    drops: drops.address,
    renderer,
    ...(phased && { sale: phased.address }),
  };
}
