import { useSession } from "../../chain/session";
import { href } from "../../lib/route";
import type { Mode, Screen } from "../../mode";
import { screenOf } from "../../ui/guards";
import { Panel } from "../../ui/layout";
import { codeOnDemand, lazy } from "../../ui/lazy";
import { pepemon } from "../pepemon/game";
import "./league.css";

const LeagueBattlePage = lazy(() => import("./battle-page"), "LeagueBattlePage");
const PlayerPage = lazy(() => import("./progress"), "PlayerPage");
const SeasonCheckPage = lazy(() => import("./season-page"), "SeasonCheckPage");
const SeasonPage = lazy(() => import("./season-page"), "SeasonPage");
const StatsPage = lazy(() => import("./stats-page"), "StatsPage");

const useHomePlay = codeOnDemand(() => import("./home-play"));

/**
 * The play button needs the league's code and a read of the chain. A link to the league is shown until both have
 * loaded.
 */
function FirstSteps() {
  const { wallets, openDialog } = useSession();
  const HomePlay = useHomePlay({ enabled: Boolean(wallets.account) }).value?.HomePlay;
  const link = (
    <a class="button primary" href={href("league")}>
      Go to the league
    </a>
  );
  return (
    <Panel title="Start here" icon="sword" class="first-steps">
      {!wallets.account ? (
        <>
          <p>
            Your first battle needs no cards: the league lends you a deck. If you have an invitation link, open that.
          </p>
          <button class="primary" onClick={() => openDialog("wallet")}>
            Play a ranked battle
          </button>
        </>
      ) : HomePlay ? (
        <HomePlay meanwhile={link} />
      ) : (
        link
      )}
    </Panel>
  );
}

const screen = (view: Screen["view"]) => screenOf("league", "League", view);

export const league: Mode = {
  id: "league",
  game: pepemon,
  tabs: { league: "League" },
  screens: {
    "/league": screen(() => <SeasonPage />),
    "/league/:id": screen((_, id) => <LeagueBattlePage id={id} />),
    "/seasons/:id": screen((_, id) => <SeasonPage id={id} />),
    "/seasons/:text/:text": screen(([season, player]) => <PlayerPage season={season} player={player} />),
    "/stats": screen(() => <StatsPage />),
    "/stats/:id": screen((_, id) => <StatsPage id={id} />),
    "/season-check/:id": screen((_, id) => <SeasonCheckPage id={id} />),
  },
  firstSteps: ({ deployment, link }) => deployment?.league && link && <FirstSteps />,
  readPlayedField: async (chain) => (await import("../../../../src/modes/league/sdk/stats")).readLeagueField(chain),
  loadAccount: () => import("./account"),
  loadProofs: () => import("./proofs"),
};
