import type { Mode } from "../../../mode";
import { lazy } from "../../../ui/lazy";
import { pepemon } from "../game";

const PracticeBattlePage = lazy(() => import("./practice-page"), "PracticeBattlePage");
const PracticePage = lazy(() => import("./practice-page"), "PracticePage");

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
