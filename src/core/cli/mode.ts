import type { ProofKind } from "../formats";
import type { FileVerdict } from "../sdk/verify-file";
import type { Cli } from "./command";
import type { VerdictExtras } from "./verdict";

/** What a mode, or another entry of the menu, adds to the command line. */
export interface Commands {
  register(cli: Cli): void;
  /** How `verify file` describes each of this mode's kinds of proof. */
  proofs?: { [Kind in ProofKind]?: (verdict: FileVerdict & { kind: Kind }) => VerdictExtras };
}
