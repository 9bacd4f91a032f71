import type { ModeOps } from "../../../core/ops/mode";
import { demmortalJobs } from "./jobs";
import { demmortalPlan } from "./plan";
import { demmortalTermsOf } from "./terms";

export const demmortalOps: ModeOps<"demmortal"> = {
  title: "Demmortal",
  outsideContracts: ({ weth, renderer }) => ({ weth, renderer }),
  async plan(settings, { startTime }) {
    const terms = demmortalTermsOf(settings, startTime);
    return (steps, roles) => demmortalPlan(steps, roles, terms);
  },
  owned: ["cards", "drops"],
  jobs: demmortalJobs,
};
