import {
  addressesOf,
  checkWires,
  compareWires,
  doubtFee,
  type Inspector,
  showEther,
  showWhen,
} from "../../../core/sdk";
import { checkBattleEngine } from "../../pepemon/sdk";
import { leagueAddresses, leagueViews, readLeagueFees } from "./contracts";
import { readLeagueSeason } from "./seasons";

export const leagueInspector: Inspector = {
  async check(inspection) {
    const { chain } = inspection;
    const { catalogue, decks, formats } = addressesOf(chain, "pepemon");
    const [{ house }, entropy] = [leagueAddresses(chain), chain.deployment.entropy.address];
    compareWires(inspection, "League", await (await leagueViews(chain)).settings(), { decks, formats, house, entropy });
    await checkWires(inspection, "HouseDecks", { FORMATS: formats, CATALOGUE: catalogue });
    await checkBattleEngine(inspection, "League");
  },
  async describe({ chain, now, terms, doubts }) {
    const [{ entryFee, potFee }, season] = await Promise.all([readLeagueFees(chain), readLeagueSeason(chain)]);
    terms.push(
      `A league battle costs ${showEther(entryFee)}. The pot gets ${showEther(potFee)} of that, and whoever settles the rest.`,
      `Season ${season.id} runs from ${showWhen(season.start, now)} to ${showWhen(season.end, now)}.`,
    );
    doubts.push(...doubtFee("The part of the league's fee that goes to the settler", entryFee - potFee));
  },
};
