import type { Mode, Screen } from "../../mode";
import { screenOf } from "../../ui/guards";
import { lazy } from "../../ui/lazy";
import { pepemon } from "../pepemon/game";
import "./tournaments.css";

const TournamentPage = lazy(() => import("./tournament-page"), "TournamentPage");
const TournamentsPage = lazy(() => import("./tournaments-page"), "TournamentsPage");

const screen = (view: Screen["view"]) => screenOf("tournaments", "Tournaments", view);

export const tournaments: Mode = {
  id: "tournaments",
  game: pepemon,
  tabs: { tournaments: "Tournaments" },
  screens: {
    "/tournaments": screen(() => <TournamentsPage />),
    "/tournaments/:id": screen((_, id) => <TournamentPage id={id} />),
  },
  loadAccount: () => import("./news"),
  loadProofs: () => import("./proofs"),
};
