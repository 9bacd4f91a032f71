import {
  addressesOf,
  checkWires,
  compareWires,
  doubtFee,
  type Inspector,
  showCoins,
  showEther,
  showWhen,
} from "../../../core/sdk";
import { earlierLeague } from "../../../earlier/league/contract";
import { checkBattleEngine } from "../../pepemon/sdk";
import { leagueAddresses, leagueViews, readLeagueFees } from "./contracts";
import { readEarningTerms } from "./earnings";
import { readLeagueSeason } from "./seasons";

export const leagueInspector: Inspector = {
  async check(inspection) {
    const { chain } = inspection;
    const { catalogue, coin, decks, formats } = addressesOf(chain, "pepemon");
    const [{ league, house, earnings }, entropy] = [leagueAddresses(chain), chain.deployment.entropy.address];
    const settings = await (await leagueViews(chain)).settings();
    compareWires(inspection, "League", settings, { decks, formats, house, entropy });
    await checkWires(inspection, "HouseDecks", { FORMATS: formats, CATALOGUE: catalogue });
    await checkBattleEngine(inspection, "League");
    if (await earlierLeague(chain)) return;
    compareWires(inspection, "League", settings, { earnings });
    if (earnings) await checkWires(inspection, "Earnings", { COIN: coin, league });
  },
  async describe({ chain, now, terms, doubts }) {
    const [{ entryFee, potFee }, season] = await Promise.all([readLeagueFees(chain), readLeagueSeason(chain)]);
    terms.push(
      `A league battle costs ${showEther(entryFee)}. The pot gets ${showEther(potFee)} of that, and whoever settles the rest.`,
      `Season ${season.id} runs from ${showWhen(season.start, now)} to ${showWhen(season.end, now)}.`,
    );
    const earning = await readEarningTerms(chain);
    if (earning) {
      const [perDay, perPoint] = [earning.coinsPerDay, earning.maxCoinsPerPoint].map((coins) =>
        showCoins(coins, chain.deployment),
      );
      terms.push(`Each day's league points share ${perDay}, up to ${perPoint} for each point.`);
    }
    doubts.push(...doubtFee("The part of the league's fee that goes to the settler", entryFee - potFee));
  },
};
