import { isHexString } from "ethers";
import { imageLoader } from "../../../core/ops/images";
import type { ModeOps } from "../../../core/ops/mode";
import { GUILDS } from "../engine";
import { demmortalJobs } from "./jobs";
import { demmortalPlan } from "./plan";
import { demmortalTermsOf } from "./terms";

export const demmortalOps: ModeOps<"demmortal"> = {
  name: "demmortal",
  title: "Demmortal",
  async readFiles({ phases = [], images }, files) {
    for (const phase of phases) {
      if (phase.allowlist === undefined || isHexString(phase.allowlist, 32)) continue;
      phase.allowlist = await files.allowlistRoot(phase.allowlist);
    }
    if (images === undefined) return;
    const load = imageLoader(images, files.folder, files.images);
    for (const field of ["collection", "unrevealed"] as const) images[field] = await load(images[field]);
    for (const guild of GUILDS) if (images.guilds?.[guild]) images.guilds[guild] = await load(images.guilds[guild]);
  },
  outsideContracts: ({ weth, renderer }) => ({ weth, renderer }),
  async plan(settings, { startTime }) {
    const terms = demmortalTermsOf(settings, startTime);
    return (steps, roles) => demmortalPlan(steps, roles, terms);
  },
  owned: ["cards", "drops"],
  jobs: demmortalJobs,
};
