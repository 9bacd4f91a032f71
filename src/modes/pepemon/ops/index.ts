import path from "node:path";
import { parseAmount } from "../../../core/formats";
import { imageLoader } from "../../../core/ops/images";
import type { ModeOps } from "../../../core/ops/mode";
import { cardSetFormat } from "../formats/card-set";
import { designToStruct, formatLimits } from "../sdk";
import { cardPoolOf } from "./card-pool";
import { pepemonIdentityOf } from "./identity";
import { pepemonPlan } from "./plan";
import { loadDesignImages } from "./set-images";

export const pepemonOps: ModeOps<"pepemon"> = {
  name: "pepemon",
  title: "Pepemon",
  async readFiles(settings, files) {
    const { set: given, images } = settings;
    if (images) images.collection = await imageLoader(images, files.folder, files.images)(images.collection);
    if (given === undefined) return;
    const set = typeof given === "string" ? await files.read(given, cardSetFormat) : given;
    const folder = typeof given === "string" ? path.dirname(files.pathOf(given)) : files.folder;
    settings.set = { ...set, designs: await loadDesignImages(set, folder, files.images) };
  },
  outsideContracts: ({ ppdex, renderer }) => ({ ppdex, renderer }),
  async plan(settings) {
    const { faucet, ppdex, royaltyBps, royaltyReceiver = settings.treasury } = settings;
    const { designs, formats } = cardPoolOf(settings);
    const terms = {
      identity: pepemonIdentityOf(settings, designs),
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
