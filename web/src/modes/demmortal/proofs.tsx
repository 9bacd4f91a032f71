import type { ProofViews } from "../../mode";
import { checkSeason } from "./check-season";
import { DrawReplay } from "./draw-replay";
import { SeasonCheck, seasonCoverage } from "./season-check";
import { WhereWasMyCard } from "./where-was-my-card";

export const proofs: ProofViews = {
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
};
