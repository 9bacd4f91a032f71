import type { Mode } from "../../mode";
import { CardPage } from "./card-page";
import { CardsPage } from "./cards-page";
import { checkSeason } from "./check-season";
import { useLotteryClaims, useLotteryNotices } from "./claims";
import { DrawPage } from "./draw-page";
import { DrawReplay } from "./draw-replay";
import { DrawsPage } from "./draws-page";
import { demmortal } from "./game";
import { OddsPage } from "./odds-page";
import { SeasonCheck, seasonCoverage } from "./season-check";
import { WhereWasMyCard } from "./where-was-my-card";

export const lottery: Mode = {
  id: "lottery",
  game: demmortal,
  tabs: { draws: "Draws", cards: "My cards", odds: "Odds" },
  screens: {
    "/draws": { tab: "draws", view: () => <DrawsPage /> },
    "/draws/:id": { tab: "draws", view: (_, id) => <DrawPage id={id} /> },
    "/cards": { tab: "cards", view: () => <CardsPage /> },
    "/cards/:id": { tab: "cards", view: (_, id) => <CardPage id={id} /> },
    "/odds": { tab: "odds", view: () => <OddsPage /> },
  },
  useNotices: useLotteryNotices,
  useClaims: useLotteryClaims,
  proofs: {
    draw: {
      numbered: { label: "Draw", route: "draws" },
      view: ({ replay }) => (
        <>
          <DrawReplay walk={replay.walk} fromFile />
          <WhereWasMyCard replay={replay} />
        </>
      ),
    },
    season: {
      check: (proof, tools) => checkSeason({ proof }, tools),
      covered: seasonCoverage,
      ChainCheck: SeasonCheck,
    },
  },
};
