import type { ProofViews } from "../../mode";
import { CheckedLeagueBattle } from "./battle-page";
import { seasonCoverage } from "./season-page";

export const proofs: ProofViews = {
  league: {
    numbered: { label: "League battle", route: "league" },
    view: (verdict) => <CheckedLeagueBattle verdict={verdict} />,
  },
  "league-season": { numbered: { label: "League season", route: "season-check" }, covered: seasonCoverage },
};
