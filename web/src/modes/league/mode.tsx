import type { ComponentChildren } from "preact";
import { useSession } from "../../chain/session";
import { href } from "../../lib/route";
import type { Mode } from "../../mode";
import { Page } from "../../ui/layout";
import { Empty } from "../../ui/status";
import { pepemon } from "../pepemon/game";
import { useLeagueClaims, useLeagueNotices } from "./account";
import { CheckedLeagueBattle, LeagueBattlePage } from "./battle-page";
import { PlayerPage } from "./progress";
import { SeasonCheckPage, seasonCoverage, SeasonPage } from "./season-page";
import "./league.css";

function NeedsLeague({ children }: { children: ComponentChildren }) {
  if (useSession().network.deployment?.league) return <>{children}</>;
  return (
    <Page title="League">
      <Empty>
        <p>
          This deployment has no league: it was made without one, as all of release 0.2.0 were. Its ranked play is in{" "}
          <a href={href("arena")}>the arena</a>.
        </p>
      </Empty>
    </Page>
  );
}

const screen = (view: (parts: string[], id: number) => ComponentChildren) => ({
  tab: "league",
  view: (parts: string[], id: number) => <NeedsLeague>{view(parts, id)}</NeedsLeague>,
});

export const league: Mode = {
  id: "league",
  game: pepemon,
  tabs: { league: "League" },
  screens: {
    "/league": screen(() => <SeasonPage />),
    "/league/:id": screen((_, id) => <LeagueBattlePage id={id} />),
    "/seasons/:id": screen((_, id) => <SeasonPage id={id} />),
    "/seasons/:text/:text": screen(([season, player]) => <PlayerPage season={season} player={player} />),
    "/season-check/:id": screen((_, id) => <SeasonCheckPage id={id} />),
  },
  useNotices: useLeagueNotices,
  useClaims: useLeagueClaims,
  proofs: {
    league: {
      numbered: { label: "League battle", route: "league" },
      view: (verdict) => <CheckedLeagueBattle verdict={verdict} />,
    },
    "league-season": { numbered: { label: "League season", route: "season-check" }, covered: seasonCoverage },
  },
};
