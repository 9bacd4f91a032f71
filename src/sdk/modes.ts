import type { ProofKind } from "../formats";
import { drawChecker, seasonChecker } from "./demmortal";
import { packChecker } from "./economy";
import { battleChecker } from "./pepemon";

/** The checker of each mode's kinds of proof. */
export const CHECKERS = {
  draw: drawChecker,
  season: seasonChecker,
  battle: battleChecker,
  pack: packChecker,
} satisfies Record<ProofKind, unknown>;
