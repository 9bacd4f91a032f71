import { addressesOf, compareWires, doubtFee, type Inspector, showEther, showSpan } from "../../../core/sdk";
import { checkBattleEngine } from "../../pepemon/sdk";
import { readArenaTerms } from "./arena";
import { arenaViews } from "./contracts";

export const arenaInspector: Inspector = {
  async check(inspection) {
    const { chain } = inspection;
    const { decks, ppdex } = addressesOf(chain, "pepemon");
    const entropy = chain.deployment.entropy.address;
    const wires = await (await arenaViews(chain)).settings();
    // Only the arenas of earlier releases hold stakes.
    compareWires(
      inspection,
      "Arena",
      { decks: wires.decks, entropy: wires.entropy, ppdex: (wires as { ppdex?: string }).ppdex ?? ppdex },
      { decks, ppdex, entropy },
    );
    await checkBattleEngine(inspection, "Arena");
  },
  async describe({ chain, terms, doubts }) {
    const { entryFee, challengeSeconds } = await readArenaTerms(chain);
    terms.push(
      `In the arena each player pays ${showEther(entryFee)} to whoever settles, and a challenge stands for ${showSpan(challengeSeconds)}.`,
    );
    doubts.push(...doubtFee("The arena's fee", entryFee));
  },
};
