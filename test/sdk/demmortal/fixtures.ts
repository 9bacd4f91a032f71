import { ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import {
  baseDeck,
  type DemmortalCard,
  nextGuild,
  playDraw,
  revealCards,
  simulationWords,
  UPGRADE_POTL,
  type Walk,
} from "../../../src/entries/engine";
import { type Connection, type Deployment, readDemmortalCards, withSigner } from "../../../src/entries/sdk";
import { connectLocally, localRecord } from "../../support/chain";
import { DEMMORTAL_EDITION } from "../../support/contracts";
import * as support from "../../support/demmortal";
import { findFirst } from "../../support/search";
import { seeded } from "../../support/seeded";

export interface Table extends support.Demmortal {
  record: Deployment;
  /** Signs as the owner, who holds no card. */
  connection: Connection;
  as(address: string | null): Promise<Connection>;
}

export async function seatAt(game: support.Demmortal): Promise<Table> {
  const [cards, lottery, drops, entropy] = [game.cards, game.lottery, game.drops, game.entropy].map(({ target }) =>
    String(target),
  );
  const record = localRecord(entropy, { demmortal: { cards, lottery, drops, renderer: game.renderer } });
  const connection = await connectLocally(record, game.owner);
  const as = async (address: string | null) => withSigner(connection, await ethers.getSigner(String(address)));
  return { ...game, record, connection, as };
}

/** A revealed game whose cards pass a test. Its draws take the seeds pushed to `seeds`, and then fixed ones. */
export async function dealtSuchThat(count: number, fits: (cards: DemmortalCard[]) => boolean) {
  const seeds: string[] = [];
  const random = seeded("draws");
  const table = await seatAt(
    await support.deployDemmortal(await support.withSeeds(() => seeds.shift() ?? random.hash())),
  );
  const origin = { chainId: table.record.chainId, contract: String(table.cards.target) };
  seeds.push(findFirst("such a deal", seeded("search").hash, (seed) => fits(revealCards({ ...origin, seed }, count))));
  await support.mintCards(table, count);
  await support.revealCards(table);
  return { ...table, seeds };
}

const TRIAL_WORDS = Array.from({ length: 60 }, (_, i) => simulationWords(`test/trial/${i}`));

/** How many of 60 draws on these cards go as a test needs. In a tiny deck, some things can never happen. */
export function drawsThat(cards: DemmortalCard[], isWanted: (walk: Walk) => boolean): number {
  return TRIAL_WORDS.filter((words) => isWanted(playDraw(baseDeck(cards), "rulebook", words))).length;
}

export function firstEarnsOften(cards: DemmortalCard[]): boolean {
  return drawsThat(cards, ({ potl }) => potl.includes(1)) >= 15;
}

/** Plays draws until a card, or the one given, can be upgraded, and returns that card. */
export async function playUntilUpgradable(table: Table, only?: number) {
  for (let draws = 0; draws < 100; draws++) {
    await support.playDraw(table);
    const ready = (await readDemmortalCards(table.connection)).find(
      ({ id, card, holder, potl }) =>
        id === (only ?? id) && card && holder && nextGuild(card.guild) && potl >= UPGRADE_POTL,
    );
    if (ready) return ready;
  }
  throw new Error("no card earned enough POTL in 100 draws");
}

export const CHEATS = { none: 0, wrongWinner: 1, ownSeed: 2 };

/** Real cards, revealed, whose lottery is a `CheatingLottery`. */
export async function deployCheat(count: number) {
  const honest = await support.deployDemmortal();
  const { price, maxPerMint, deadline, treasuryBps, royaltyBps } = (await honest.cards.collectionState()).terms;
  const terms = { price, maxPerMint, deadline, treasuryBps, royaltyBps };
  const cards = await ethers.deployContract("DemmortalCards", [
    honest.owner,
    honest.entropy,
    honest.renderer,
    terms,
    ...DEMMORTAL_EDITION,
  ]);
  const cheat = await ethers.deployContract("CheatingLottery", [cards]);
  await cheat.imitate(await ethers.deployContract("Lottery", [cheat, ZeroAddress, support.LOTTERY_SETTINGS]));
  await cards.setLottery(cheat);
  const table = await seatAt({ ...honest, cards, lottery: await ethers.getContractAt("Lottery", cheat) });
  await support.mintCards(table, count);
  await support.revealCards(table);
  return { ...table, cheat };
}

/** The message with which a promise fails. */
export function refusalOf(work: Promise<unknown>): Promise<string> {
  return work.then(
    () => "it was not refused",
    (error: Error) => `${error.name}: ${error.message}`,
  );
}
