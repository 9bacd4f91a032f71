import { LOCAL_CHAIN_ID } from "../../../core/formats/chain";
import { addressesOf, compareWires, doubtFee, type Inspector, showEther, showSpan } from "../../../core/sdk";
import { checkBattleEngine } from "../../pepemon/sdk";
import { readTournamentSettings, tournamentsContract } from "./contract";
import { DEMO_TIMELOCK, timelockWarnings } from "./timelock";

const DEMO_NOTE = "This is the local demo. Its timelock stands in for drand's quicknet, and hides no deck for real.";

export const tournamentsInspector: Inspector = {
  async check(inspection) {
    const { chain, problems, notes } = inspection;
    const { decks, formats, ppdex } = addressesOf(chain, "pepemon");
    const entropy = chain.deployment.entropy.address;
    const wires = await tournamentsContract(chain).settings();
    compareWires(inspection, "Tournaments", wires, { decks, formats, ppdex, entropy });
    await checkBattleEngine(inspection, "Tournaments");
    const { timelock } = await readTournamentSettings(chain);
    if (chain.deployment.chainId === LOCAL_CHAIN_ID && timelock.publicKey === DEMO_TIMELOCK.publicKey)
      notes.push(DEMO_NOTE);
    else problems.push(...timelockWarnings(timelock));
  },
  async describe({ chain, terms, doubts }) {
    const { openFee, gameFee, timelock } = await readTournamentSettings(chain);
    terms.push(
      `A tournament entry costs ${showEther(openFee)} for whoever opens it, and ${showEther(gameFee)} for each game.`,
      `Its timelock ends ${showSpan(timelock.marginSeconds)} after entry closes.`,
    );
    doubts.push(...doubtFee("A tournament's opening fee", openFee), ...doubtFee("A tournament's game fee", gameFee));
  },
};
