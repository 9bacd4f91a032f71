import { isHexString } from "ethers";
import type { ModeOps } from "../../../core/ops/mode";
import { demmortalJobs } from "./jobs";
import { demmortalPlan } from "./plan";
import { demmortalTermsOf } from "./terms";

export const demmortalOps: ModeOps<"demmortal"> = {
  name: "demmortal",
  title: "Demmortal",
  async readFiles({ phases = [] }, files) {
    for (const phase of phases) {
      if (phase.allowlist === undefined || isHexString(phase.allowlist, 32)) continue;
      phase.allowlist = await files.allowlistRoot(phase.allowlist);
    }
  },
  outsideContracts: ({ weth, renderer }) => ({ weth, renderer }),
  async plan(settings, { startTime }) {
    const terms = demmortalTermsOf(settings, startTime);
    return (steps, roles) => demmortalPlan(steps, roles, terms);
  },
  owned: ["cards", "drops"],
  jobs: demmortalJobs,
};
