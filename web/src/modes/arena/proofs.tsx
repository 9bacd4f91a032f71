import type { ProofViews } from "../../mode";
import { CheckedBattle } from "./checked-battle";

export const proofs: ProofViews = {
  battle: { numbered: { label: "Battle", route: "battles" }, view: (verdict) => <CheckedBattle verdict={verdict} /> },
};
