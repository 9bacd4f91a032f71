import { demmortalPlan } from "../../../deploy/demmortal";
import type { ModeOps } from "../mode";
import { demmortalJobs } from "./jobs";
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
