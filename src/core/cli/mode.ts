import type { ProofKind } from "../formats";
import type { FileVerdict } from "../sdk/verify-file";
import type { Cli } from "./command";
import type { VerdictExtras } from "./verdict";

/** What a mode, or another entry of the menu, adds to the command line. */
export interface Commands {
  register(cli: Cli): void;
  /** How `verify file` tells each of its kinds of proof. */
  proofs?: { [Kind in ProofKind]?: (verdict: FileVerdict & { kind: Kind }) => VerdictExtras };
}
