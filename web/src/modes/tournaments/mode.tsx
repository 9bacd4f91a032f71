import type { ComponentChildren } from "preact";
import type { Mode } from "../../mode";
import { Page } from "../../ui/layout";
import { Empty } from "../../ui/status";
import { pepemon } from "../pepemon/game";
import { CheckedTournament } from "./checked-tournament";
import { useTournamentClaims, useTournamentNotices } from "./news";
import { useHasTournaments } from "./reads";
import { TournamentPage } from "./tournament-page";
import { TournamentsPage } from "./tournaments-page";
import "./tournaments.css";

function NeedsTournaments({ children }: { children: ComponentChildren }) {
  if (useHasTournaments()) return <>{children}</>;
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
  useNotices: useTournamentNotices,
  useClaims: useTournamentClaims,
  proofs: {
    tournament: {
      numbered: { label: "Tournament", route: "tournaments" },
      view: (verdict) => <CheckedTournament verdict={verdict} />,
    },
  },
};
