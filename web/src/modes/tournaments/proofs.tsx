import type { ProofViews } from "../../mode";
import { CheckedTournament } from "./checked-tournament";

export const proofs: ProofViews = {
  tournament: {
    numbered: { label: "Tournament", route: "tournaments" },
    view: (verdict) => <CheckedTournament verdict={verdict} />,
  },
};
