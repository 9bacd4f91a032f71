import type { Mode } from "../../mode";
import { pepemon } from "../pepemon/game";
import { ArenaPage } from "./arena-page";
import { BattlePage } from "./battle-page";
import { CheckedBattle } from "./checked-battle";
import { useArenaClaims } from "./claims";
import { LeaderboardPage } from "./leaderboard-page";
import { useArenaNotices } from "./notices";

export const arena: Mode = {
  id: "arena",
  game: pepemon,
  tabs: { arena: "Arena", leaderboard: "Leaderboard" },
  screens: {
    "/arena": { tab: "arena", view: () => <ArenaPage /> },
    "/arena/:text": { tab: "arena", view: ([rival]) => <ArenaPage rival={rival} /> },
    "/battles/:id": { tab: "arena", view: (_, id) => <BattlePage id={id} /> },
    "/leaderboard": { tab: "leaderboard", view: () => <LeaderboardPage /> },
  },
  useNotices: useArenaNotices,
  useClaims: useArenaClaims,
  proofs: {
    battle: { numbered: { label: "Battle", route: "battles" }, view: (verdict) => <CheckedBattle verdict={verdict} /> },
  },
};
