import type { Mode } from "../../mode";
import { lazy } from "../../ui/lazy";
import { pepemon } from "../pepemon/game";

const ArenaPage = lazy(() => import("./arena-page"), "ArenaPage");
const BattlePage = lazy(() => import("./battle-page"), "BattlePage");
const LeaderboardPage = lazy(() => import("./leaderboard-page"), "LeaderboardPage");

export const arena: Mode = {
  id: "arena",
  game: pepemon,
  tabs: { arena: "Arena" },
  screens: {
    "/arena": { tab: "arena", view: () => <ArenaPage /> },
    "/arena/:text": { tab: "arena", view: ([rival]) => <ArenaPage rival={rival} /> },
    "/battles/:id": { tab: "arena", view: (_, id) => <BattlePage id={id} /> },
    "/leaderboard": { tab: "arena", view: () => <LeaderboardPage /> },
  },
  loadAccount: () => import("./account"),
  loadProofs: () => import("./proofs"),
};
