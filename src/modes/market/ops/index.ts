import { Contract, ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import type { Steps } from "../../../core/ops/deploy/plan";
import type { Launch, ModeOps } from "../../../core/ops/mode";
import { explained } from "../../../core/sdk";
import { unlessMissing } from "../../../earlier/missing-functions";
import { CANONICAL_SEAPORT } from "../formats/mode";

/** The market never uses a conduit, but Seaport's constructor needs their controller. */
async function createSeaport(steps: Steps): Promise<string> {
  const controller = await steps.share("ConduitController");
  return (await steps.share("Seaport", [controller.address])).address;
}

/** Demmortal's cards of release 0.3.0 or earlier count no transfers, so a listing of one would revive when it returns. */
async function canTradeDemmortal({ provider, addTo }: Launch): Promise<boolean> {
  if (addTo?.demmortal === undefined) return true;
  const cards = new Contract(
    addTo.demmortal.cards,
    ["function holdingOf(uint256) view returns (address, uint256)"],
    provider,
  );
  return (await unlessMissing(explained(cards.holdingOf(1)))) !== undefined;
}

export const marketOps: ModeOps<"market"> = {
  name: "market",
  title: "Market",
  canBeAdded: true,
  outsideContracts: ({ seaport }) => ({ seaport }),
  async plan(settings, launch) {
    const hasCanonical = (await launch.provider.getCode(CANONICAL_SEAPORT)) !== "0x";
    const existing = settings.seaport ?? (hasCanonical ? CANONICAL_SEAPORT : undefined);
    if (existing !== undefined) launch.dependOn(existing);
    if (launch.addTo?.pepemon) launch.dependOn(launch.addTo.pepemon.cards);
    const tradesDemmortal = await canTradeDemmortal(launch);
    if (!tradesDemmortal && launch.addTo?.pepemon === undefined) {
      throw new InputError(
        "this deployment has only Demmortal's cards of an earlier release, which no market can trade safely",
      );
    }

    return async (steps, _, { demmortal, pepemon }) => {
      const seaport = existing ?? (await createSeaport(steps));
      const lottery = tradesDemmortal ? demmortal : undefined;
      const parts = [lottery?.cards, lottery?.drops, pepemon?.cards, pepemon?.ppdex].map((part) => part ?? ZeroAddress);
      return { market: (await steps.create("Market", [seaport, ...parts])).address, seaport };
    };
  },
};
