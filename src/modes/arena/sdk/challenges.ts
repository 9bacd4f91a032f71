import { isAddress, ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import {
  accountOf,
  type Call,
  type Connection,
  eventsIn,
  nameOf,
  readHeader,
  readPages,
  send,
  type Sent,
  toSent,
} from "../../../core/sdk";
import type { IArena } from "../../../core/sdk/generated/Arena";
import { earlierArena } from "../../../earlier/arena/contract";
import { namingCards, readCardLabel, requirePlayableDeck } from "../../pepemon/sdk";
import { readArenaTerms } from "./arena";
import { battleStartedIn } from "./battles";
import { arenaContract, arenaViews } from "./contracts";

/** Why a challenge cannot have a stake, even on an earlier arena that would accept one. */
const NO_STAKES =
  "whoever accepts a challenge has seen the other deck, and can choose one that beats it. To play for a stake with sealed decks, run `fairdeck tournament duel`";

/** Pages are small, since the view may have to check every card of every open challenge. */
const CHALLENGES_PER_PAGE = 25;

/** In the order of the Solidity enum, from 1. */
const CHALLENGE_STATUSES = ["open", "accepted", "declined", "withdrawn", "expired"] as const;
/** A challenge stays open past `expiresAt` until someone closes it, but can no longer be accepted. */
export type ChallengeStatus = (typeof CHALLENGE_STATUSES)[number];

/** A challenge as the arena records it. */
export interface ChallengeRecord {
  id: number;
  status: ChallengeStatus;
  challenger: string;
  opponent: string;
  /** The challenger's deck, as it was when the challenge was made. */
  versionId: number;
  /** What each player puts up in an arena of release 0.2.0 or 0.3.0, in PPDEX's smallest unit. Otherwise zero. */
  stake: bigint;
  expiresAt: number;
  battleId: number | null;
  /** For an open challenge, the first card of that deck which the challenger has lost. */
  missingCardId: number | null;
}

/** The challenge and deck version that the opponent agrees to. You can pass a `ChallengeRecord`. */
export type ChallengeTerms = Pick<ChallengeRecord, "id" | "versionId">;

function toChallengeRecord(view: IArena.ChallengeViewStructOutput & { stake?: bigint }): ChallengeRecord {
  return {
    id: Number(view.id),
    status: nameOf(CHALLENGE_STATUSES, view.status - 1n),
    challenger: view.challenger,
    opponent: view.opponent,
    versionId: Number(view.versionId),
    stake: view.stake ?? 0n,
    expiresAt: Number(view.expiresAt),
    battleId: Number(view.battleId) || null,
    missingCardId: Number(view.missingCardId) || null,
  };
}

/** One challenge's record. */
export async function readChallenge(connection: Connection, challengeId: number): Promise<ChallengeRecord> {
  return toChallengeRecord(await (await arenaViews(connection)).challenge(challengeId));
}

/** The challenges that a player has made or got, newest first. */
export async function readChallengesOf(connection: Connection, player: string): Promise<ChallengeRecord[]> {
  const arena = await arenaViews(connection);
  const read = async (incoming: boolean) => {
    const total = Number(await arenaContract(connection).challengeCountOf(player, incoming));
    return readPages(total, CHALLENGES_PER_PAGE, (offset, count) =>
      arena.challengesOf(player, incoming, offset, count),
    );
  };
  return [...(await read(true)), ...(await read(false))].map(toChallengeRecord).sort((a, b) => b.id - a.id);
}

/** A player's challenges that are open, or whose battle is not settled. An earlier arena has no such list. */
export async function readUnfinishedChallengesOf(connection: Connection, player: string): Promise<ChallengeRecord[]> {
  const found: ChallengeRecord[] = [];
  for (let offset = 0; found.length === offset; offset += CHALLENGES_PER_PAGE) {
    const page = await arenaContract(connection).unfinishedChallengesOf(player, offset, CHALLENGES_PER_PAGE);
    found.push(...Array.from(page, toChallengeRecord));
  }
  return found.sort((a, b) => b.id - a.id);
}

async function readOpenChallenge(connection: Connection, challengeId: number): Promise<ChallengeRecord> {
  const challenge = await readChallenge(connection, challengeId);
  if (challenge.status !== "open") throw new InputError(`challenge ${challengeId} is ${challenge.status} already`);
  return challenge;
}

/** Checks the deck, and sends a call with the entry fee. */
async function enter(connection: Connection, step: string, call: Call, deckId: number) {
  await requirePlayableDeck(connection, deckId);
  const { entryFee } = await readArenaTerms(connection);
  return namingCards(connection, send(connection, step, { ...call, value: entryFee }));
}

export function requireNoStake(isStaked: boolean): void {
  if (isStaked) throw new InputError(`a challenge cannot have a stake, because ${NO_STAKES}`);
}

async function checkOpponent(connection: Connection, opponent: string): Promise<void> {
  if (!isAddress(opponent)) throw new InputError(`the opponent must be an address, not ${showValue(opponent)}`);
  if (opponent === ZeroAddress) throw new InputError("the opponent cannot be the zero address, which nobody owns");
  if (opponent.toLowerCase() === (await accountOf(connection)).toLowerCase()) {
    throw new InputError("you cannot challenge yourself");
  }
}

/**
 * Challenges a player to a friendly battle. It pays the entry fee, which comes back unless the opponent accepts.
 * A `stake` other than zero is refused.
 * @example
 * const { challengeId } = await makeChallenge(connection, { opponent, deckId });
 */
export async function makeChallenge(
  connection: Connection,
  { opponent, deckId, stake }: { opponent: string; deckId: number; stake?: 0n },
): Promise<Sent & { challengeId: number }> {
  requireNoStake(Boolean(stake));
  await checkOpponent(connection, opponent);
  const [arena, earlier] = [arenaContract(connection), await earlierArena(connection)];
  const call = await (earlier?.makeChallenge.populateTransaction(opponent, deckId, 0) ??
    arena.makeChallenge.populateTransaction(opponent, deckId));
  const receipt = await enter(connection, "Making the challenge", call, deckId);
  const [{ challengeId }] = eventsIn(receipt, earlier ?? arena, "ChallengeMade");
  return { challengeId: Number(challengeId), ...toSent(receipt) };
}

async function checkAcceptable(connection: Connection, terms: ChallengeTerms): Promise<void> {
  const { id, opponent, versionId, stake, expiresAt, missingCardId } = await readOpenChallenge(connection, terms.id);
  const cannotAccept = (reason: string) => new InputError(`challenge ${id} ${reason}`);
  if (opponent !== (await accountOf(connection))) throw cannotAccept(`is for ${opponent}`);
  if (stake > 0n) throw cannotAccept(`has a stake, so it can only be declined: ${NO_STAKES}`);
  if ((await readHeader(connection, "latest")).timestamp >= expiresAt) throw cannotAccept("has run out of time");
  if (versionId !== terms.versionId) throw cannotAccept(`is with deck version ${versionId}, not ${terms.versionId}`);
  if (missingCardId !== null)
    throw cannotAccept(`is with a deck that has lost ${await readCardLabel(connection, missingCardId)}`);
}

/** Pays the entry fee, and starts the battle with the signer as player 1. It refuses a challenge that has a stake. */
export async function acceptChallenge(
  connection: Connection,
  terms: ChallengeTerms,
  deckId: number,
): Promise<Sent & { battleId: number }> {
  await checkAcceptable(connection, terms);
  const { id, versionId } = terms;
  const call = await ((await earlierArena(connection))?.acceptChallenge.populateTransaction(id, deckId, versionId, 0) ??
    arenaContract(connection).acceptChallenge.populateTransaction(id, deckId, versionId));
  const receipt = await enter(connection, `Accepting challenge ${id}`, call, deckId);
  return { battleId: Number(battleStartedIn(connection, receipt)), ...toSent(receipt) };
}

async function closeChallenge(
  connection: Connection,
  id: number,
  how: "decline" | "withdraw" | "expire",
): Promise<Sent> {
  await readOpenChallenge(connection, id);
  return toSent(
    await send(
      connection,
      `Closing challenge ${id}`,
      arenaContract(connection)[`${how}Challenge`].populateTransaction(id),
    ),
  );
}

/** Declines a challenge, as its opponent. The challenger gets back what they paid. */
export function declineChallenge(connection: Connection, challengeId: number): Promise<Sent> {
  return closeChallenge(connection, challengeId, "decline");
}

/** Withdraws a challenge, as its challenger, who gets back what they paid. */
export function withdrawChallenge(connection: Connection, challengeId: number): Promise<Sent> {
  return closeChallenge(connection, challengeId, "withdraw");
}

/** Closes a challenge that has expired. Anyone may. The challenger gets back what they paid. */
export function expireChallenge(connection: Connection, challengeId: number): Promise<Sent> {
  return closeChallenge(connection, challengeId, "expire");
}
