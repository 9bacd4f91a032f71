import type { ComponentChildren } from "preact";
import { useSession } from "../../chain/session";
import type { Mode } from "../../mode";
import { Page } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { Empty } from "../../ui/status";
import { pepemon } from "../pepemon/game";
import "./tournaments.css";

const TournamentPage = lazy(() => import("./tournament-page"), "TournamentPage");
const TournamentsPage = lazy(() => import("./tournaments-page"), "TournamentsPage");

function NeedsTournaments({ children }: { children: ComponentChildren }) {
  if (useSession().network.deployment?.tournaments) return <>{children}</>;
  return (
    <Page title="Tournaments">
      <Empty>This deployment has no tournaments: it was made before them, or without them.</Empty>
    </Page>
  );
}

const screen = (view: (id: number) => ComponentChildren) => ({
  tab: "tournaments",
  view: (_: string[], id: number) => <NeedsTournaments>{view(id)}</NeedsTournaments>,
});

export const tournaments: Mode = {
  id: "tournaments",
  game: pepemon,
  tabs: { tournaments: "Tournaments" },
  screens: {
    "/tournaments": screen(() => <TournamentsPage />),
    "/tournaments/:id": screen((id) => <TournamentPage id={id} />),
  },
  loadAccount: () => import("./news"),
  loadProofs: () => import("./proofs"),
};
