import { type RevertMessages, time } from "../../../core/formats/revert-messages";

export const reverts: RevertMessages = {
  AlreadyWaiting: ({ player }) => `${player} is already waiting in the queue`,
  BattleAlreadySettled: ({ battleId }) => `battle ${battleId} has already ended`,
  CannotMatchOneself: ({ player }) => `${player} cannot be matched with themselves`,
  ChallengeHasExpired: ({ challengeId, expiresAt }) => `challenge ${challengeId} expired on ${time(expiresAt)}`,
  ChallengeHasNotExpired: ({ challengeId, expiresAt }) =>
    `challenge ${challengeId} has not expired: it is open until ${time(expiresAt)}`,
  ChallengeNotOpen: ({ challengeId }) => `challenge ${challengeId} is no longer open`,
  ChallengeSecondsIsZero: () => "a challenge must stay open for at least one second",
  ChallengeTermsDiffer: () => "the challenge has another deck or stake than the one that was agreed to: read it again",
  EntryIsNotStale: ({ player }) => `${player} still holds their whole deck, so their entry cannot be dropped`,
  InvalidOpponent: ({ opponent }) => `${opponent} cannot be challenged: the opponent must be another player`,
  NotChallenger: ({ challengeId, account }) => `challenge ${challengeId} was not made by ${account}`,
  NotOpponent: ({ challengeId, account }) => `challenge ${challengeId} was not made to ${account}`,
  NotWaiting: ({ player }) => `${player} is not waiting in the queue`,
  RangesDoNotMeet: ({ playerA, playerB }) => `the ratings of ${playerA} and ${playerB} are still too far apart`,
  UnknownBattle: ({ battleId }) => `there is no battle ${battleId}`,
  UnknownChallenge: ({ challengeId }) => `there is no challenge ${challengeId}`,
  WidenSecondsIsZero: () => "a waiting player's range must take at least one second to grow by a point",
};
