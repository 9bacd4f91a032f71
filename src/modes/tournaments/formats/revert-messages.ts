import { percent, type RevertMessages, time } from "../../../core/formats/revert-messages";

/** By the tournaments' `Phase`. */
const TOURNAMENT_PHASES = [
  "does not exist",
  "still takes entries",
  "takes no more entries, and its decks are being opened",
  "is past the time for opening decks, and waits to be started",
  "has started",
  "has finished",
  "is called off, and its stakes are going back",
  "was called off",
];

export const reverts: RevertMessages = {
  AlreadyEntered: ({ tournamentId, player }) => `tournament ${tournamentId} has an entry of ${player} already`,
  ClosingTimeOutOfRange: ({ closesAt, earliest, latest }) =>
    `entry must close between ${time(earliest)} and ${time(latest)}, not at ${time(closesAt)}`,
  CommitmentIsZero: () => "an entry needs the hash of its deck",
  DesignIsTooNew: ({ designId }) => `design ${designId} did not exist when the tournament was created`,
  EntryIsNotSealed: ({ tournamentId, entry }) =>
    `tournament ${tournamentId} has no entry ${entry} that is still sealed`,
  EnvelopeTooLong: ({ length, maxLength }) => `an entry's envelope has at most ${maxLength} bytes, not ${length}`,
  GamesNotAllowed: ({ games }) => `a match has 1, 3 or 5 games, not ${games}`,
  InvitationsOutOfRange: ({ count, maxCount }) =>
    `a tournament is open to all, or invites 2 to ${maxCount} players, not ${count}`,
  MalformedSealedDeck: () => "a deck is one Pepemon and 40 to 60 action designs in ascending order",
  NotInvited: ({ tournamentId, player }) => `tournament ${tournamentId} is by invitation, and ${player} has none`,
  OpeningTimeOutOfRange: ({ openingSeconds, minSeconds, maxSeconds }) =>
    `opening must last from ${minSeconds} to ${maxSeconds} seconds, not ${openingSeconds}`,
  PlacesOutOfRange: ({ places, minPlaces, maxPlaces }) =>
    `a tournament has ${minPlaces} to ${maxPlaces} places, not ${places}`,
  PrizeSharesDoNotAddUp: ({ totalBps }) => `the prize shares must add up to 100%, not ${percent(totalBps)}`,
  SecretDoesNotFit: ({ tournamentId, entry }) =>
    `this deck and this salt are not what entry ${entry} of tournament ${tournamentId} sealed`,
  TournamentInWrongPhase: ({ tournamentId, phase }) =>
    `that cannot be done now: tournament ${tournamentId} ${TOURNAMENT_PHASES[Number(phase)]}`,
  TournamentIsFull: ({ tournamentId }) => `tournament ${tournamentId} is full`,
  TournamentStakeDiffers: () => "the tournament's stake is different from the one that you agreed to",
  UnknownEntry: ({ tournamentId, entry }) => `tournament ${tournamentId} has no entry ${entry}`,
  ZeroAddressInvited: () => "the zero address cannot be invited: nobody has its key",
  UnknownTournament: ({ tournamentId }) => `there is no tournament ${tournamentId}`,
};
