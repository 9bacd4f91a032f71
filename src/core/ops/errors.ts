export { FeeCeilingError } from "../sdk";

/** The local chain did not start. */
export class AnvilError extends Error {
  override readonly name: string = "AnvilError";
}

/** A deployment was refused or stopped. What it has sent so far is in its journal. */
export class DeployError extends Error {
  override readonly name: string = "DeployError";
}

/** A pass of the keeper left a job undone that was due. */
export class KeeperError extends Error {
  override readonly name: string = "KeeperError";
}
