import type { ProofViews } from "../../mode";

export const proofs: ProofViews = { pack: { numbered: { label: "Pack", route: "packs" } } };
