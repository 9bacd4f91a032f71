import { buildModule } from "@nomicfoundation/ignition-core";
import { ZeroAddress } from "ethers";
import { RULE_SETS } from "../src/engine/demmortal";
import { parseAmount } from "../src/formats";
import type { NetworkSettings } from "../src/formats/ops";
import type { DeployContext } from "./context";
import type { EntropyModule } from "./entropy";

type Settings = NonNullable<NetworkSettings["demmortal"]>;

export function demmortalModule(
  chance: EntropyModule,
  settings: Settings,
  { deployer, owner, startTime }: DeployContext,
) {
  const { maxPerMint, treasuryBps, royaltyBps, periodSeconds, dailyPrizeBps, rewardBps } = settings;
  const price = parseAmount(settings.price, "demmortal.price");
  const sale = { price, maxPerMint, deadline: startTime + settings.saleSeconds, treasuryBps, royaltyBps };
  const rewardCap = parseAmount(settings.rewardCap, "demmortal.rewardCap");
  const rules = RULE_SETS.indexOf(settings.rules);
  const schedule = { rules, startTime: 0, periodSeconds, dailyPrizeBps, rewardBps, rewardCap };

  return buildModule("Demmortal", (m) => {
    const { entropy } = m.useModule(chance);
    const renderer = m.contract("DemmortalRenderer");
    const cards = m.contract("DemmortalCards", [deployer, entropy, renderer, sale]);
    const lottery = m.contract("Lottery", [cards, settings.weth ?? ZeroAddress, schedule]);
    const drops = m.contract("CraftDrops", [deployer, cards, renderer]);
    const saleOpens = m.call(cards, "setLottery", [lottery]);
    if (owner !== deployer) {
      for (const owned of [cards, drops]) m.call(owned, "transferOwnership", [owner], { after: [saleOpens] });
    }
    return { cards, lottery, drops, renderer };
  });
}
