// Whether the points that a battle of release 0.2.0 or 0.3.0 moved are those that its players' earlier results give.
import { toBeHex } from "ethers";
import { z } from "zod";
import { compareFields, type Connection, type Difference, readLogs } from "../../core/sdk";
import { ELO_K, eloGain, RATING_FLOOR, START_RATING } from "../../modes/pepemon/engine";
import { type BattleRecord, readAllBattlesOf } from "../../modes/arena/sdk/battles";
import { arenaContract } from "../../modes/arena/sdk/contracts";
import { readLadderRecord } from "./ladder";

const MAX_SEARCHES = 50;

const count = z.int().min(0);
const careerSchema = z.strictObject({
  /** The ladder's record when the proof was made. */
  rating: count,
  wins: count,
  losses: count,
  /** Each of the player's ranked battles. `won` is null until it is settled. */
  battles: z.array(
    z.strictObject({
      id: count,
      won: z.boolean().nullable(),
      change: count,
      /**
       * Whether this earlier battle was still unsettled when the proved one began. Absent if the logs did not show
       * that.
       */
      wasOpen: z.boolean().optional(),
    }),
  ),
});
type Career = z.infer<typeof careerSchema>;

/** `players` is null for a challenge, which is not rated. */
export const ratingSchema = z.strictObject({
  change: count,
  players: z.tuple([careerSchema, careerSchema]).nullable(),
});
type RatingEvidence = z.infer<typeof ratingSchema>;

const signed = ({ won, change }: Career["battles"][number]) => (won ? change : -change);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/**
 * What one of a player's earlier battles may have added to the gap between the winner's rating and the loser's.
 * If that battle was still unsettled, release 0.2.0 ignored it, and release 0.3.0 assumed the result that widens the
 * gap. The points of that assumed result are known if it really happened, and are otherwise at most `ELO_K - change`.
 */
function sharesOfGap({ won, change, wasOpen }: Career["battles"][number], isWinner: boolean): number[] {
  if (won === null) return [0, ELO_K];
  const widens = won === isWinner;
  const ifSettled = widens ? change : -change;
  const ifOpen = [0, widens ? change : ELO_K - change];
  return wasOpen === undefined ? [ifSettled, ...ifOpen] : wasOpen ? ifOpen : [ifSettled];
}

/** Whether the loser may have been at the floor after this battle, and so have given less than the win was worth. */
function mayHitFloor({ battles }: Career, battleId: number): boolean {
  const counted = battles.filter(({ id, won, wasOpen }) => won === false || (id < battleId && wasOpen === false));
  return START_RATING + sum(counted.map(signed)) <= RATING_FLOOR;
}

/** What a win was worth if no earlier battle was open, and the range that open ones allow. */
function expectedChange(players: Career[], battleId: number, winner: number) {
  const [won, lost] = winner === 0 ? players : players.toReversed();
  const [ofWinner, ofLoser] = [won, lost].map(({ battles }) => battles.filter(({ id }) => id < battleId));
  const shares = [...ofWinner.map((one) => sharesOfGap(one, true)), ...ofLoser.map((one) => sharesOfGap(one, false))];
  const gainAt = (pick: (...values: number[]) => number) => eloGain(sum(shares.map((share) => pick(...share))), 0);
  return {
    likely: eloGain(sum(ofWinner.map(signed)), sum(ofLoser.map(signed))),
    least: mayHitFloor(lost, battleId) ? 0 : gainAt(Math.max),
    most: gainAt(Math.min),
  };
}

async function readCareer(chain: Connection, player: string): Promise<Career> {
  const { rating, wins, losses } = await readLadderRecord(chain, player);
  const ranked = (await readAllBattlesOf(chain, player)).filter(({ challengeId }) => challengeId === null);
  const battles = ranked.map(({ id, players, winner, ratingChange }) => {
    return { id, won: winner === null ? null : players[winner] === player, change: ratingChange };
  });
  return { rating, wins, losses, battles };
}

/** Only logs show which of two events came first. An RPC that searches few blocks at a time leaves that unknown. */
async function markOpenBattles(chain: Connection, battleId: number, players: Career[]): Promise<void> {
  const { target, interface: abi } = arenaContract(chain);
  const earlier = players.flatMap(({ battles }) => battles.filter(({ id }) => id < battleId));
  const search = (event: "BattleStarted" | "BattleSettled", ids: number[]) => {
    const topics = [abi.getEvent(event).topicHash, ids.map((id) => toBeHex(id, 32))];
    const filter = { addresses: [target as string], topics, fromBlock: 0, toBlock: Number(chain.blockNumber) };
    return readLogs(chain.provider, filter, MAX_SEARCHES).catch(() => []);
  };
  const start = earlier.length === 0 ? undefined : (await search("BattleStarted", [battleId])).at(0);
  if (start === undefined) return;
  for (const { topics, blockNumber, logIndex } of await search("BattleSettled", [
    ...new Set(earlier.map(({ id }) => id)),
  ])) {
    const wasOpen = (blockNumber - start.blockNumber || logIndex - start.logIndex) > 0;
    for (const battle of earlier) if (battle.id === Number(topics[1])) battle.wasOpen = wasOpen;
  }
}

export async function collectRating(chain: Connection, battle: BattleRecord): Promise<RatingEvidence> {
  const { id, challengeId, winner, ratingChange: change } = battle;
  if (challengeId !== null) return { change, players: null };
  const players: [Career, Career] = [
    await readCareer(chain, battle.players[0]),
    await readCareer(chain, battle.players[1]),
  ];
  if (expectedChange(players, id, winner ?? 0).likely !== change) await markOpenBattles(chain, id, players);
  return { change, players };
}

function checkCareer({ battles, ...recorded }: Career, subject: string): Difference[] {
  const [wins, losses] = [true, false].map((result) => battles.filter(({ won }) => won === result).length);
  return compareFields(subject, recorded, { rating: START_RATING + sum(battles.map(signed)), wins, losses });
}

export function checkRating(battleId: number, winner: number, { change, players }: RatingEvidence) {
  const differs = (replayed: number | string) => [
    { where: `battle ${battleId}: ratingChange`, recorded: change, replayed },
  ];
  if (players === null) return { differences: change === 0 ? [] : differs(0), notes: [] };
  const { likely, least, most } = expectedChange(players, battleId, winner);
  const isInRange = change >= least && change <= most;
  const differences = [
    ...(isInRange ? [] : differs(least === most ? least : `${least} to ${most}`)),
    ...players.flatMap((career, seat) => [
      ...checkCareer(career, `player ${seat}'s ladder`),
      ...compareFields<object>(
        `battle ${battleId} in player ${seat}'s list`,
        career.battles.find(({ id }) => id === battleId) ?? {},
        { won: seat === winner, change },
      ),
    ]),
  ];
  const doubt = `The rating change of ${change} is only shown to lie within ${least} to ${most}, since earlier battles of its players may have been unsettled when it began.`;
  return { differences, notes: isInRange && change !== likely ? [doubt] : [] };
}
