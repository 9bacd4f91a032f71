import { ZeroAddress } from "ethers";
import { addressesOf, checkIllustrator, checkWires, compareWires, type Inspector } from "../../../core/sdk";
import { unlessMissing } from "../../../earlier/missing-functions";
import { cardsContract } from "./contracts";
import { describeDemmortal } from "./describe";
import { readDemmortalEdition } from "./edition";

export const demmortalInspector: Inspector = {
  async check(inspection) {
    const { chain } = inspection;
    const { cards, lottery, drops, renderer, sale } = addressesOf(chain, "demmortal");
    const entropy = chain.deployment.entropy.address;
    const [state, { phasedSale }, namedDrops] = await Promise.all([
      cardsContract(chain).collectionState(),
      readDemmortalEdition(chain),
      unlessMissing(cardsContract(chain).craftDrops()),
    ]);
    compareWires(inspection, "DemmortalCards", state, { entropy, renderer, lottery });
    // The cards of earlier releases do not name their drops.
    compareWires(
      inspection,
      "DemmortalCards",
      { sale: phasedSale ?? ZeroAddress, drops: namedDrops ?? drops },
      { sale, drops },
    );
    await checkWires(inspection, "Lottery", { CARDS: cards, ENTROPY: entropy });
    await checkWires(inspection, "CraftDrops", { CARDS: cards, RENDERER: renderer });
    if (sale !== undefined) await checkWires(inspection, "PhasedSale", { cards });
    await checkIllustrator(inspection, "Demmortal");
  },
  describe: describeDemmortal,
};
