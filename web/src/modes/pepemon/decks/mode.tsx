import type { Mode } from "../../../mode";
import { lazy } from "../../../ui/lazy";
import { pepemon } from "../game";

const BuilderPage = lazy(() => import("./builder-page"), "BuilderPage");
const CollectionPage = lazy(() => import("../collection/collection-page"), "CollectionPage");
const DecksPage = lazy(() => import("./decks-page"), "DecksPage");

export const decks: Mode = {
  id: "decks",
  game: pepemon,
  tabs: { collection: "Collection", decks: "Decks" },
  screens: {
    "/collection": { tab: "collection", view: () => <CollectionPage /> },
    "/decks": { tab: "decks", worksOffline: true, view: () => <DecksPage /> },
    "/decks/:id": { tab: "decks", view: (_, id) => <BuilderPage id={id} /> },
    "/builder": { tab: "decks", worksOffline: true, view: () => <BuilderPage /> },
    "/builder/:text": { tab: "decks", worksOffline: true, view: ([template]) => <BuilderPage template={template} /> },
    "/builder/:text/:text": {
      tab: "decks",
      worksOffline: true,
      view: ([template, foe]) => <BuilderPage template={template} foe={foe} />,
    },
  },
  loadFileTaker: () => import("./dropped-list"),
};
