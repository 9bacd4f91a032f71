import { Transaction } from "ethers";
import type { DeployJournal } from "../core/formats/journal";
import { createsWith, KNOWN_RELEASES, type Release } from "../core/sdk/verify/releases";

/** The commits of the releases whose journals do not say who wrote them, oldest first. */
const COMMITS: Partial<Record<string, string>> = { "0.2.0": "7884670", "0.3.0": "71f834b" };

/**
 * Infers a journal's release from the contract code that it deploys. Release 0.3.0 may have resumed a journal of 0.2.0.
 */
function releaseOf({ steps }: DeployJournal): string {
  const creations = steps.map(({ signed }) => Transaction.from(signed[0])).filter(({ to }) => to === null);
  const hasAll = ({ contracts }: Release) =>
    creations.every(({ data }) => Object.values(contracts).some((print) => print && createsWith(data, print)));
  return KNOWN_RELEASES.findLast((release) => release.version in COMMITS && hasAll(release))?.version ?? "0.3.0";
}

/** What to tell an operator whose deployment was begun by another release, with other contracts and steps. */
export function howToFinish(file: string, journal: DeployJournal): string {
  const release = journal.release ?? releaseOf(journal);
  const commit = COMMITS[release];
  const install = commit
    ? `In a clone of Fairdeck, run \`git checkout ${commit} && npm ci\`. Then repeat the original command from this folder, ` +
      "with `node CLONE/dist/src/cli/main.js` in place of `fairdeck`"
    : `Install Fairdeck ${release}, and repeat the original command with it`;
  return (
    `${file} was begun by Fairdeck ${release}, and only that release can finish it. Nothing was sent. ${install}. ` +
    "Use the same account and settings. To begin a new deployment instead, choose another --out"
  );
}
