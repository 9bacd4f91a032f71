import { deployEntropy } from "../../test/support/entropy";
import {
  deployLeagueOn,
  type Entrant,
  type LeagueGame,
  type Outcome,
  PAYING,
  seat,
  seedFor,
  TERMS,
} from "../../test/support/league";
import { type Cost, costOf, type Measurement, totalOf } from "./measure";
import { serveAsOldHash } from "./pepemon-duel";

/** More than fit one node of the standings. */
const OTHER_PLAYERS = 9;
const FULL_HOUSE = {
  houseDeckIds: Array<number>(16).fill(2),
  houseRatings: Array.from({ length: 16 }, (_, i) => 1170 + 8 * i),
};

async function play(
  game: LeagueGame,
  { signer, deckId }: Entrant,
  isWanted: (outcome: Outcome) => boolean,
): Promise<Cost> {
  const { league, keeper } = game;
  const entry = await costOf(league.connect(signer).enter(1, deckId, PAYING));
  const id = Number(await league.battleCount());
  await serveAsOldHash((await league.battle(id)).ticket, await seedFor(game, id, isWanted));
  return totalOf([entry, await costOf(league.connect(keeper).settle(id))]);
}

/** The reference duel, won against one of four ghosts, in a format with limits and a house of 16. */
export async function benchLeague(): Promise<Measurement[]> {
  const game = await deployLeagueOn(await deployEntropy(), "blockHash", { ...TERMS, ...FULL_HOUSE });
  const player = await seat(game, 0, "plain");
  await play(game, player, ({ won }) => won);
  for (let index = 1; index <= OTHER_PLAYERS; index++)
    await play(game, await seat(game, index, "slow"), ({ won }) => won);

  const isTheDuel = ({ foe, won, turns }: Outcome) => foe.ghostOf !== null && won && turns === 20;
  const total = await play(game, player, isTheDuel);
  const withNewDeck = await play(game, await seat(game, 0, "plain"), isTheDuel);
  return [
    {
      kind: "budget",
      key: "leagueTotal20",
      ...total,
      note: "a win that takes the lead, with the deck of the last entry",
    },
    {
      kind: "growth",
      label: "a league entry and its settlement, with a deck whose legality is checked",
      ...withNewDeck,
    },
  ];
}
