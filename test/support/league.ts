import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { time } from "@nomicfoundation/hardhat-network-helpers";
import { type AddressLike, parseEther } from "ethers";
import { ethers } from "hardhat";
import {
  type Fighter,
  type LeagueFoe,
  leaguePoints,
  openStream,
  pickLeagueFoe,
  playBattle,
} from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import type { ILeague } from "../../typechain-types";
import { connectLocally, localRecord } from "./chain";
import { deployBattleEngine } from "./contracts";
import { addFighter, deployMint, giveDeck } from "./pepemon";
import { REFERENCE_DUEL, withStats } from "./pepemon-fighters";
import { findFirst } from "./search";
import { seeded } from "./seeded";

export const LEAGUE_FEE = parseEther("0.001");
export const POT_FEE = parseEther("0.0002");
export const SETTLER_FEE = LEAGUE_FEE - POT_FEE;
export const PAYING = { value: LEAGUE_FEE };
export const EARNING = { coinsPerDay: parseEther("1000"), maxCoinsPerPoint: parseEther("2") };
export const SEASON_SECONDS = 86_400;
export const Result = { Pending: 0n, Won: 1n, Lost: 2n, Expired: 3n, Refunded: 4n } as const;

const KNOCKOUT = { power: 255, type: "fire" } as const;
/** Against the others, the champion always wins and the dud always loses. The format bans the outlaw's cards. */
export const FIGHTERS = {
  plain: REFERENCE_DUEL[0],
  slow: REFERENCE_DUEL[1],
  champion: withStats(REFERENCE_DUEL[0], { speed: 255, normal: KNOCKOUT, strong: KNOCKOUT }),
  dud: withStats(REFERENCE_DUEL[0], { hp: 1, speed: 1 }),
  outlaw: REFERENCE_DUEL[0],
};
export type FighterName = keyof typeof FIGHTERS;
const HOUSE_FIGHTERS = ["plain", "slow"] as const;

export type LeagueGame = Awaited<ReturnType<typeof deployLeagueOn>>;
export type FixedLeague = Awaited<ReturnType<typeof deployFixedLeague>>;
export interface Entrant {
  signer: HardhatEthersSigner;
  address: string;
  deckId: bigint;
  pepemonId: number;
}

/** Ten places rated from 1000 to 1450, for two house decks. The first is lent. */
export const TERMS = {
  formatId: 1,
  duration: SEASON_SECONDS,
  houseDeckIds: [1, 2, 2, 1, 2, 1, 2, 1, 2, 1],
  houseRatings: Array.from({ length: 10 }, (_, i) => 1000 + 50 * i),
  loans: 1,
} satisfies ILeague.TermsStruct;

/** A league with no shop, whose first season is open. */
export async function deployLeagueOn(
  entropy: AddressLike,
  kind: sdk.Deployment["entropy"]["kind"],
  terms: ILeague.TermsStruct = TERMS,
) {
  const [owner, keeper, ...signers] = await ethers.getSigners();
  const mint = await deployMint();
  const designs = {} as Record<FighterName, number[]>;
  for (const name of Object.keys(FIGHTERS) as FighterName[]) designs[name] = await addFighter(mint, FIGHTERS[name]);
  const formats = await ethers.deployContract("Formats", [mint.decks]);
  await formats.addFormat("No outlaws", new Uint8Array(designs.outlaw[0] - 1).fill(60));
  const house = await ethers.deployContract("HouseDecks", [formats]);
  for (const name of HOUSE_FIGHTERS) await house.addDeck(`House ${name}`, designs[name][0], designs[name].slice(1));
  const coin = await ethers.deployContract("GameCoin", [owner, "Coin", "COIN"]);
  const earnings = await ethers.deployContract("Earnings", [coin, EARNING.coinsPerDay, EARNING.maxCoinsPerPoint]);
  const league = await ethers.deployContract("League", [
    house,
    entropy,
    LEAGUE_FEE,
    POT_FEE,
    await deployBattleEngine(),
    earnings,
  ]);
  await earnings.setLeague(league);
  await coin.setMinters(mint.catalogue, earnings);
  await league.addSeason(0, terms);

  const [catalogue, cards, decks] = [mint.catalogue, mint.cards, mint.decks].map(({ target }) => String(target));
  const unused = {
    arena: catalogue,
    renderer: catalogue,
    ppdex: catalogue,
    farm: catalogue,
    shop: catalogue,
  };
  const record = localRecord(await ethers.resolveAddress(entropy), {
    pepemon: { catalogue, cards, decks, formats: String(formats.target), coin: String(coin.target), ...unused },
    league: { league: String(league.target), house: String(house.target), earnings: String(earnings.target) },
  });
  const deployment = { ...record, version: 2, entropy: { ...record.entropy, kind } };
  const reader = await connectLocally(deployment);
  return {
    ...mint,
    formats,
    house,
    league,
    coin,
    earnings,
    designs,
    owner,
    keeper,
    signers,
    deployment,
    reader,
    versions: new Map<number, Fighter>(),
  };
}

export async function seat(game: LeagueGame, index: number, name: FighterName): Promise<Entrant> {
  const signer = game.signers[index];
  const { deckId, versionId, pepemonId } = await giveDeck(game, signer, game.designs[name]);
  game.versions.set(Number(versionId), FIGHTERS[name]);
  return { signer, address: signer.address, deckId, pepemonId };
}

/** A league whose seeds a test provides, with six champions, a dud and two plain players. */
export async function deployFixedLeague() {
  const source = await ethers.deployContract("FixedEntropy");
  const game = await deployLeagueOn(source, "blockHash");
  const champions = [];
  for (let index = 0; index < 6; index++) champions.push(await seat(game, index, "champion"));
  return {
    ...game,
    source,
    champions,
    dud: await seat(game, 6, "dud"),
    ann: await seat(game, 7, "plain"),
    bob: await seat(game, 8, "slow"),
  };
}

export async function enter({ league }: LeagueGame, { signer, deckId }: Entrant, seasonId = 1): Promise<number> {
  await league.connect(signer).enter(seasonId, deckId, PAYING);
  return Number(await league.battleCount());
}

export interface Outcome {
  foe: LeagueFoe;
  place: number;
  won: boolean;
  turns: number;
  winnerHp: number;
  points: number;
}

/** What the engine makes of an entry and its pool, for any seed. */
export async function outcomesOf(
  { reader, league, versions }: LeagueGame,
  id: number,
): Promise<(seed: string) => Outcome> {
  const [{ deck }, pool] = [await sdk.readLeagueBattle(reader, id), await sdk.readLeaguePool(reader, id)];
  const fighter = (ref: typeof deck) =>
    ref.isHouse ? FIGHTERS[HOUSE_FIGHTERS[ref.id - 1]] : (versions.get(ref.id) as Fighter);
  return (seed) => {
    const origin = { chainId: reader.deployment.chainId, contract: String(league.target), id, seed };
    const place = pickLeagueFoe(pool, openStream("league-foe", origin));
    const { winner, turns, hp } = playBattle(
      [fighter(deck), fighter(pool[place].deck)],
      openStream("league-battle", origin),
    );
    const points = winner === 0 ? leaguePoints(pool, place) : 0;
    return { foe: pool[place], place, won: winner === 0, turns: turns.length, winnerHp: hp[winner], points };
  };
}

export async function seedFor(game: LeagueGame, id: number, isWanted: (outcome: Outcome) => boolean): Promise<string> {
  const outcomeOf = await outcomesOf(game, id);
  return findFirst(
    "a league battle as wanted",
    seeded(`league/${id}`).hash,
    (seed) => isWanted(outcomeOf(seed)),
    20_000,
  );
}

/** Enters and settles. By default the foe is a house deck, so champions win and duds lose. */
export async function play(
  game: FixedLeague,
  entrant: Entrant,
  isWanted = ({ foe }: Outcome) => foe.ghostOf === null,
  seasonId = 1,
): Promise<number> {
  const id = await enter(game, entrant, seasonId);
  await game.source.provide(await seedFor(game, id, isWanted));
  await game.league.settle(id);
  return id;
}

export async function endSeason({ league }: LeagueGame, seasonId = 1): Promise<void> {
  await time.increaseTo((await league.season(seasonId)).end);
}
