import { InputError } from "../../../core/engine";
import { formatAmount } from "../../../core/formats";
import {
  accountOf,
  addressesOf,
  type Call,
  type Connection,
  eventsIn,
  nameOf,
  readHeader,
  readPages,
  readToken,
  send,
  sendWithPayment,
  type Sent,
  toSent,
} from "../../../core/sdk";
import type { IArena } from "../../../core/sdk/generated/Arena";
import { namingCards, readCardLabel, requirePlayableDeck } from "../../pepemon/sdk";
import { readArenaTerms } from "./arena";
import { battleStartedIn } from "./battles";
import { arenaContract } from "./contracts";

/** The view may have to check every card of every open challenge. */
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
  /** What each player puts up, in PPDEX's smallest unit. */
  stake: bigint;
  expiresAt: number;
  battleId: number | null;
  /** For an open challenge, the first card of that deck which the challenger has lost. */
  missingCardId: number | null;
}

/** What the opponent has seen and agrees to. A `ChallengeRecord` is one. */
export type ChallengeTerms = Pick<ChallengeRecord, "id" | "versionId" | "stake">;

function toChallengeRecord(view: IArena.ChallengeViewStructOutput): ChallengeRecord {
  return {
    id: Number(view.id),
    status: nameOf(CHALLENGE_STATUSES, view.status - 1n),
    challenger: view.challenger,
    opponent: view.opponent,
    versionId: Number(view.versionId),
    stake: view.stake,
    expiresAt: Number(view.expiresAt),
    battleId: Number(view.battleId) || null,
    missingCardId: Number(view.missingCardId) || null,
  };
}

/** One challenge's record. */
export async function readChallenge(connection: Connection, challengeId: number): Promise<ChallengeRecord> {
  return toChallengeRecord(await arenaContract(connection).challenge(challengeId));
}

/** The challenges that a player has made or got, newest first. */
export async function readChallengesOf(connection: Connection, player: string): Promise<ChallengeRecord[]> {
  const arena = arenaContract(connection);
  const read = async (incoming: boolean) => {
    const total = Number(await arena.challengeCountOf(player, incoming));
    return readPages(total, CHALLENGES_PER_PAGE, (offset, count) =>
      arena.challengesOf(player, incoming, offset, count),
    );
  };
  return [...(await read(true)), ...(await read(false))].map(toChallengeRecord).sort((a, b) => b.id - a.id);
}

async function readOpenChallenge(connection: Connection, challengeId: number): Promise<ChallengeRecord> {
  const challenge = await readChallenge(connection, challengeId);
  if (challenge.status !== "open") throw new InputError(`challenge ${challengeId} is ${challenge.status} already`);
  return challenge;
}

/** Checks the deck, and sends a call with the entry fee and the stake. */
async function enter(connection: Connection, step: string, call: () => Promise<Call>, deckId: number, stake: bigint) {
  await requirePlayableDeck(connection, deckId);
  const { entryFee, ppdex } = await readArenaTerms(connection);
  const payment = { token: ppdex, amount: stake };
  return namingCards(connection, sendWithPayment(connection, step, { ...(await call()), value: entryFee }, payment));
}

/** Pays the entry fee and the stake, which both come back unless the opponent accepts. */
export async function makeChallenge(
  connection: Connection,
  { opponent, deckId, stake = 0n }: { opponent: string; deckId: number; stake?: bigint },
): Promise<Sent & { challengeId: number }> {
  if (opponent.toLowerCase() === (await accountOf(connection)).toLowerCase()) {
    throw new InputError("you cannot challenge yourself");
  }
  const arena = arenaContract(connection);
  const make = () => arena.makeChallenge.populateTransaction(opponent, deckId, stake);
  const receipt = await enter(connection, "Making the challenge", make, deckId, stake);
  const [{ challengeId }] = eventsIn(receipt, arena, "ChallengeMade");
  return { challengeId: Number(challengeId), ...toSent(receipt) };
}

/** The arena checks all this too, but only after an approval has been paid for. */
async function checkAcceptable(connection: Connection, terms: ChallengeTerms): Promise<void> {
  const { id, opponent, versionId, stake, expiresAt, missingCardId } = await readOpenChallenge(connection, terms.id);
  const cannotAccept = (reason: string) => new InputError(`challenge ${id} ${reason}`);
  if (opponent !== (await accountOf(connection))) throw cannotAccept(`is for ${opponent}`);
  if ((await readHeader(connection, "latest")).timestamp >= expiresAt) throw cannotAccept("has run out of time");
  if (versionId !== terms.versionId) throw cannotAccept(`is with deck version ${versionId}, not ${terms.versionId}`);
  if (stake !== terms.stake) {
    const { symbol, decimals } = await readToken(connection, addressesOf(connection, "pepemon").ppdex);
    const [asked, agreed] = [stake, terms.stake].map((amount) => formatAmount(amount, decimals));
    throw cannotAccept(`has a stake of ${asked} ${symbol}, and you agreed to ${agreed}`);
  }
  if (missingCardId !== null)
    throw cannotAccept(`is with a deck that has lost ${await readCardLabel(connection, missingCardId)}`);
}

/** Starts the battle with the signer as player 1, who loses if nobody settles it in time. */
export async function acceptChallenge(
  connection: Connection,
  terms: ChallengeTerms,
  deckId: number,
): Promise<Sent & { battleId: number }> {
  await checkAcceptable(connection, terms);
  const { id, versionId, stake } = terms;
  const accept = () => arenaContract(connection).acceptChallenge.populateTransaction(id, deckId, versionId, stake);
  const receipt = await enter(connection, `Accepting challenge ${id}`, accept, deckId, stake);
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

/** For the opponent. The challenger gets the fee and the stake back. */
export function declineChallenge(connection: Connection, challengeId: number): Promise<Sent> {
  return closeChallenge(connection, challengeId, "decline");
}

/** For the challenger, who gets the fee and the stake back. */
export function withdrawChallenge(connection: Connection, challengeId: number): Promise<Sent> {
  return closeChallenge(connection, challengeId, "withdraw");
}

/** For anyone, once the time has run out. The challenger gets the fee and the stake back. */
export function expireChallenge(connection: Connection, challengeId: number): Promise<Sent> {
  return closeChallenge(connection, challengeId, "expire");
}
