import { time } from "@nomicfoundation/hardhat-network-helpers";
import { keccak256 } from "ethers";
import { deployDrandEntropy, pointOf, signRound, TEST_NETWORK } from "../../test/support/drand";
import { deployEntropy } from "../../test/support/entropy";
import {
  deployLeagueOn,
  type Entrant,
  type LeagueGame,
  type Outcome,
  outcomesOf,
  PAYING,
  seat,
  seedFor,
  TERMS,
} from "../../test/support/league";
import { findFirst } from "../../test/support/search";
import { andUndo } from "../../test/support/undo";
import type { DrandEntropy } from "../../typechain-types";
import { type Cost, costOf, type Measurement, totalOf } from "./measure";
import { serveAsOldHash } from "./pepemon-duel";

/** More than fit one node of the standings. */
const OTHER_PLAYERS = 9;
const DAY = 86_400;
const FULL_HOUSE = {
  duration: 30 * DAY,
  houseDeckIds: Array<number>(16).fill(2),
  houseRatings: Array.from({ length: 16 }, (_, i) => 1170 + 8 * i),
};

type Play = (entrant: Entrant, isWanted: (outcome: Outcome) => boolean) => Promise<Cost[]>;

const underBlockHashes =
  (game: LeagueGame): Play =>
  async ({ signer, deckId }, isWanted) => {
    const { league, keeper } = game;
    const entry = await costOf(league.connect(signer).enter(1, deckId, PAYING));
    const id = Number(await league.battleCount());
    await serveAsOldHash((await league.battle(id)).ticket, await seedFor(game, id, isWanted));
    return [entry, await costOf(league.connect(keeper).settle(id))];
  };

/** A beacon cannot be chosen, so it enters at the time of a round whose beacon gives the wanted battle. */
const underDrand =
  (game: LeagueGame, entropy: DrandEntropy): Play =>
  async ({ signer, deckId }, isWanted) => {
    const { league, keeper } = game;
    const enter = () => league.connect(signer).enter(1, deckId, PAYING);
    const [id, soon] = [Number(await league.battleCount()) + 1, (await time.latest()) + 1];
    const { first, outcomeOf } = await andUndo(async () => {
      await time.setNextBlockTimestamp(soon);
      await enter();
      return { first: Number((await league.battle(id)).ticket), outcomeOf: await outcomesOf(game, id) };
    });
    let next = first;
    const round = findFirst(
      "a beacon as wanted",
      () => next++,
      (one) => isWanted(outcomeOf(keccak256(signRound(one)))),
      2000,
    );

    await time.setNextBlockTimestamp(soon + (round - first) * TEST_NETWORK.periodSeconds);
    const entry = await costOf(enter());
    await time.increaseTo(await entropy.expectedTime(round));
    const beacon = await costOf(entropy.connect(keeper).submitBeacon(round, pointOf(signRound(round))));
    return [entry, beacon, await costOf(league.connect(keeper).settle(id))];
  };

const isTheDuel = ({ foe, won, turns }: Outcome) => foe.ghostOf !== null && won && turns === 20;

/** The reference duel, won against one of four ghosts, in a format with limits and a house of 16. */
async function playTheDuel(game: LeagueGame, play: Play): Promise<Cost[]> {
  const player = await seat(game, 0, "plain");
  await play(player, ({ won }) => won);
  for (let index = 1; index <= OTHER_PLAYERS; index++) await play(await seat(game, index, "slow"), ({ won }) => won);
  return play(player, isTheDuel);
}

export async function benchLeague(): Promise<Measurement[]> {
  const game = await deployLeagueOn(await deployEntropy(), "blockHash", { ...TERMS, ...FULL_HOUSE });
  const total = totalOf(await playTheDuel(game, underBlockHashes(game)));
  const withNewDeck = totalOf(await underBlockHashes(game)(await seat(game, 0, "plain"), isTheDuel));
  const returning = await seat(game, 0, "plain");
  await underBlockHashes(game)(returning, isTheDuel);
  await time.increase(DAY);
  const onNewDay = totalOf(await underBlockHashes(game)(returning, isTheDuel));

  const entropy = await deployDrandEntropy();
  const drandGame = await deployLeagueOn(entropy, "drand", { ...TERMS, ...FULL_HOUSE });
  const [entry, beacon, settlement] = await playTheDuel(drandGame, underDrand(drandGame, entropy));
  return [
    {
      kind: "budget",
      key: "leagueTotal20",
      ...total,
      note: "a win that takes the lead, with the deck of the last entry",
    },
    {
      kind: "budget",
      key: "leagueTotal20Drand",
      ...totalOf([entry, beacon, settlement]),
      note: `three transactions: the entry ${entry.gas}, the beacon ${beacon.gas}, the settlement ${settlement.gas}`,
    },
    {
      kind: "growth",
      label: "a league entry and its settlement, with a deck whose legality is checked",
      ...withNewDeck,
    },
    {
      kind: "growth",
      label: "a league entry that collects a player's first coins, and the day's first win",
      ...onNewDay,
    },
  ];
}
