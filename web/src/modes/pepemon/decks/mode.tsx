import type { Mode } from "../../../mode";
import { pepemon } from "../game";
import { BuilderPage } from "./builder-page";
import { DecksPage } from "./decks-page";
import { takeDeckList } from "./dropped-list";

export const decks: Mode = {
  id: "decks",
  game: pepemon,
  tabs: { decks: "Decks" },
  screens: {
    "/decks": { tab: "decks", worksOffline: true, view: () => <DecksPage /> },
    "/decks/:id": { tab: "decks", view: (_, id) => <BuilderPage id={id} /> },
    "/builder": { tab: "decks", worksOffline: true, view: () => <BuilderPage /> },
    "/builder/:text": { tab: "decks", worksOffline: true, view: ([template]) => <BuilderPage template={template} /> },
  },
  takeFile: takeDeckList,
};
