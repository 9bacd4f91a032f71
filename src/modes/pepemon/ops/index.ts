import { parseAmount } from "../../../core/formats";
import { identityOf } from "../../../core/ops/identity";
import type { ModeOps } from "../../../core/ops/mode";
import { cardSetFormat } from "../formats/card-set";
import { designToStruct, formatLimits } from "../sdk";
import { cardPoolOf } from "./card-pool";
import { pepemonPlan } from "./plan";

export const pepemonOps: ModeOps<"pepemon"> = {
  name: "pepemon",
  title: "Pepemon",
  async readFiles(settings, files) {
    if (typeof settings.set === "string") settings.set = await files.read(settings.set, cardSetFormat);
  },
  outsideContracts: ({ ppdex, renderer }) => ({ ppdex, renderer }),
  async plan(settings) {
    const { faucet, ppdex, royaltyBps, royaltyReceiver = settings.treasury } = settings;
    const { designs, formats } = cardPoolOf(settings);
    const terms = {
      identity: identityOf(settings, { name: "Pepemon: Degen Battleground", symbol: "PEPEMON" }),
      designs: designs.map(designToStruct),
      formats: formats.map(({ name, designs: legal }) => ({ name, limits: formatLimits(legal, designs) })),
      ppdex: faucet ? { ...faucet, amount: parseAmount(faucet.amount, "pepemon.faucet.amount") } : (ppdex as string),
      royaltyReceiver,
      royaltyBps,
    };
    return (steps, roles) => pepemonPlan(steps, roles, terms);
  },
  owned: ["catalogue", "cards"],
};
