import { type RevertMessages, time } from "../../../core/formats/revert-messages";
import { earlierArenaReverts } from "../../../earlier/arena/formats";

export const reverts: RevertMessages = {
  ...earlierArenaReverts,
  BattleAlreadySettled: ({ battleId }) => `battle ${battleId} has already ended`,
  ChallengeDeckDiffers: () => "the challenge has a different deck from the one that you agreed to: read it again",
  ChallengeHasExpired: ({ challengeId, expiresAt }) => `challenge ${challengeId} expired on ${time(expiresAt)}`,
  ChallengeHasNotExpired: ({ challengeId, expiresAt }) =>
    `challenge ${challengeId} has not expired: it is open until ${time(expiresAt)}`,
  ChallengeNotOpen: ({ challengeId }) => `challenge ${challengeId} is no longer open`,
  InvalidOpponent: ({ opponent }) => `${opponent} cannot be challenged: the opponent must be another player`,
  NotChallenger: ({ challengeId, account }) => `challenge ${challengeId} was not made by ${account}`,
  NotOpponent: ({ challengeId, account }) => `challenge ${challengeId} was not made to ${account}`,
  UnknownBattle: ({ battleId }) => `there is no battle ${battleId}`,
  UnknownChallenge: ({ challengeId }) => `there is no challenge ${challengeId}`,
};
