import { showTime } from "./display";

/** The reverts that users meet in normal play, by the name of the contract's error. Any other is only spelled out. */
export const REVERT_MESSAGES: Partial<Record<string, (values: Record<string, unknown>) => string>> = {
  ERC721NonexistentToken: ({ tokenId }) => `card ${tokenId} was never minted, or is burned`,
  OwnableUnauthorizedAccount: ({ account }) => `${account} is not the owner, or for a handover the one named`,
  SeedExpired: ({ ticket }) =>
    `the seed of ticket ${ticket} has expired, so its game can only be voided, released or committed anew`,
  SeedPending: ({ ticket }) => `the seed of ticket ${ticket} has not come yet`,

  // Demmortal
  DeckLockedByDraw: ({ drawId }) => `draw ${drawId} is pending, and the deck is locked until it is settled or void`,
  DrawNotDue: ({ dueTime }) => `the next draw is not due until ${showTime(Number(dueTime))}`,
  DrawNotExpired: ({ drawId }) => `draw ${drawId} has not expired, so it can only be settled`,
  DrawNotPending: ({ drawId }) => `draw ${drawId} has already ended`,
  NoPrizeToClaim: ({ drawId, holder }) => `draw ${drawId} owes ${holder} no prize, or has paid it`,
  NotASmith: ({ cardId }) => `card ${cardId} is not a Smith`,
  NotCardHolder: ({ id, caller }) => `card ${id} is not held by ${caller}`,
  NotEnoughPotl: ({ id, potl, cost }) => `card ${id} has ${potl} POTL, and an upgrade costs ${cost}`,
  NotRevealed: () => "the cards are not revealed yet",
  NoWethToUnwrap: () => "the treasury holds no WETH",
  RevealAlreadyCommitted: ({ ticket }) => `the reveal is committed to ticket ${ticket}, which has not expired`,
  UnknownDrop: ({ dropId }) => `there is no drop ${dropId}`,

  // Pepemon
  AlreadyWaiting: ({ player }) => `${player} is already waiting in the queue`,
  CardNotHeld: ({ cardId, player }) => `the deck needs card ${cardId}, which ${player} does not hold`,
  ChallengeHasExpired: ({ challengeId, expiresAt }) =>
    `challenge ${challengeId} expired on ${showTime(Number(expiresAt))}`,
  ChallengeHasNotExpired: ({ challengeId, expiresAt }) =>
    `challenge ${challengeId} has not expired: it is open until ${showTime(Number(expiresAt))}`,
  ChallengeNotOpen: ({ challengeId }) => `challenge ${challengeId} is no longer open`,
  FaucetCoolingDown: ({ nextTime }) => `this account can use the faucet again on ${showTime(Number(nextTime))}`,
  NotChallenger: ({ challengeId, account }) => `challenge ${challengeId} was not made by ${account}`,
  NotDeckOwner: ({ deckId, account }) => `deck ${deckId} does not belong to ${account}`,
  NotOpponent: ({ challengeId, account }) => `challenge ${challengeId} was not made to ${account}`,
  NotWaiting: ({ player }) => `${player} is not waiting in the queue`,
  UnknownBattle: ({ battleId }) => `there is no battle ${battleId}`,
  UnknownChallenge: ({ challengeId }) => `there is no challenge ${challengeId}`,
  UnknownDeck: ({ deckId }) => `there is no deck ${deckId}`,
};
