import type { Mode } from "../../mode";
import { lazy } from "../../ui/lazy";
import { demmortal } from "./game";

const CardPage = lazy(() => import("./card-page"), "CardPage");
const CardsPage = lazy(() => import("./cards-page"), "CardsPage");
const DrawPage = lazy(() => import("./draw-page"), "DrawPage");
const DrawsPage = lazy(() => import("./draws-page"), "DrawsPage");
const OddsPage = lazy(() => import("./odds-page"), "OddsPage");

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
  loadAccount: () => import("./claims"),
  loadProofs: () => import("./proofs"),
};
