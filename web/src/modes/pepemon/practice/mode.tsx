import type { Mode } from "../../../mode";
import { pepemon } from "../game";
import { PracticeBattlePage, PracticePage } from "./practice-page";

export const practice: Mode = {
  id: "practice",
  game: pepemon,
  tabs: { practice: "Practice" },
  screens: {
    "/practice": { tab: "practice", worksOffline: true, view: () => <PracticePage /> },
    "/practice/:text/:text/:text": {
      tab: "practice",
      worksOffline: true,
      view: ([mine, foe, seed]) => <PracticeBattlePage sides={[mine, foe]} seed={seed} />,
    },
  },
};
