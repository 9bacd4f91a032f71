// The settings and errors that only releases 0.2.0 and 0.3.0 have, for their ranked queue and their stakes.
import type { RevertMessages } from "../../core/formats/revert-messages";
import { seconds } from "../../core/formats/terms";

export const queueSettings = {
  widenSeconds: seconds(1).optional().describe("Ignored: the arena has no ranked queue"),
};

export function notesOnQueue(pepemon: { widenSeconds?: number } = {}): string[] {
  if (pepemon.widenSeconds === undefined) return [];
  return ["pepemon.widenSeconds is ignored, because the arena no longer has a ranked queue. You can remove it."];
}

export const EARLIER_ARENA_ERRORS = [
  "error ChallengeTermsDiffer(uint256 actualVersionId, uint256 actualStake)",
  "error NotWaiting(address player)",
];

export const earlierArenaReverts: RevertMessages = {
  ChallengeTermsDiffer: () => "the challenge has another deck or stake than the one that was agreed to: read it again",
  NotWaiting: ({ player }) => `${player} is not waiting in the queue`,
};
