import { ZeroAddress } from "ethers";
import { demmortalPlan } from "../../../deploy/demmortal";
import { RULE_SETS } from "../../engine";
import { parseAmount } from "../../formats";
import type { ModeOps } from "../mode";
import { demmortalJobs } from "./jobs";

export const demmortalOps: ModeOps<"demmortal"> = {
  title: "Demmortal",
  outsideContracts: ({ weth }) => ({ weth }),
  async plan(settings, { startTime }) {
    const { maxPerMint, treasuryBps, royaltyBps, periodSeconds, dailyPrizeBps, rewardBps } = settings;
    const price = parseAmount(settings.price, "demmortal.price");
    const sale = { price, maxPerMint, deadline: startTime + settings.saleSeconds, treasuryBps, royaltyBps };
    const rewardCap = parseAmount(settings.rewardCap, "demmortal.rewardCap");
    const rules = RULE_SETS.indexOf(settings.rules);
    const schedule = { rules, startTime: 0, periodSeconds, dailyPrizeBps, rewardBps, rewardCap };
    return (steps, roles) => demmortalPlan(steps, roles, { sale, schedule, weth: settings.weth ?? ZeroAddress });
  },
  owned: ["cards", "drops"],
  jobs: demmortalJobs,
};
