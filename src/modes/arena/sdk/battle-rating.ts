// Whether the points that a battle moved are those that its players' earlier results give.
import { toBeHex } from "ethers";
import { z } from "zod";
import { compareFields, type Connection, type Difference } from "../../../core/sdk";
import { ELO_K, eloGain, RATING_FLOOR, START_RATING } from "../../pepemon/engine";
import { type BattleRecord, readAllBattlesOf } from "./battles";
import { arenaContract } from "./contracts";
import { readLadderRecord } from "./ladder";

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
      /** Of an earlier battle, if logs have shown it: whether it was still unsettled when this one began. */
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

/** A player's rating when a battle began: if all that may have been settled was, and at the least and the most. */
function ratingAtStart({ battles }: Career, battleId: number) {
  const earlier = battles.filter(({ id }) => id < battleId);
  const settled = earlier.filter(({ won, wasOpen }) => won !== null && wasOpen !== true);
  const certain = START_RATING + sum(settled.filter(({ wasOpen }) => wasOpen === false).map(signed));
  const reach = ELO_K * earlier.filter(({ wasOpen }) => wasOpen !== false).length;
  return { likely: START_RATING + sum(settled.map(signed)), least: certain - reach, most: certain + reach };
}

/** What a win was worth if no earlier battle was open, and the range that open ones allow. */
function expectedChange(players: Career[], battleId: number, winner: number) {
  const [won, lost] = (winner === 0 ? players : players.toReversed()).map((one) => ratingAtStart(one, battleId));
  // Near the floor the loser may have had less to give by the time of the settlement.
  const least = lost.likely < RATING_FLOOR + 8 * ELO_K ? 0 : eloGain(won.most, lost.least);
  return { likely: eloGain(won.likely, lost.likely), least, most: eloGain(won.least, lost.most) };
}

async function readCareer(chain: Connection, player: string): Promise<Career> {
  const { rating, wins, losses } = await readLadderRecord(chain, player);
  const ranked = (await readAllBattlesOf(chain, player)).filter(({ challengeId }) => challengeId === null);
  const battles = ranked.map(({ id, players, winner, ratingChange }) => {
    return { id, won: winner === null ? null : players[winner] === player, change: ratingChange };
  });
  return { rating, wins, losses, battles };
}

/** Only logs show which of two events came first. An RPC that will not search all blocks leaves that unknown. */
async function markOpenBattles(chain: Connection, battleId: number, players: Career[]): Promise<void> {
  const { target, interface: abi } = arenaContract(chain);
  const earlier = players.flatMap(({ battles }) => battles.filter(({ id }) => id < battleId));
  const search = (event: "BattleStarted" | "BattleSettled", ids: number[]) => {
    const topics = [abi.getEvent(event).topicHash, ids.map((id) => toBeHex(id, 32))];
    return chain.provider
      .getLogs({ address: target, topics, fromBlock: 0, toBlock: chain.blockNumber })
      .catch(() => []);
  };
  const start = earlier.length === 0 ? undefined : (await search("BattleStarted", [battleId])).at(0);
  if (start === undefined) return;
  for (const { topics, blockNumber, index } of await search("BattleSettled", [
    ...new Set(earlier.map(({ id }) => id)),
  ])) {
    const wasOpen = (blockNumber - start.blockNumber || index - start.index) > 0;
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
    ...(isInRange ? [] : differs(least === most ? likely : `${least} to ${most}`)),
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
