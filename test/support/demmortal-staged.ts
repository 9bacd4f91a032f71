import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { type DemmortalCard, type Guild, GUILDS, revealCards, upgradedCard, type Walk } from "../../src/entries/engine";
import { commitDraw, type DemmortalOptions, deployDemmortal, mintCards } from "./demmortal";
import { mirrorOf } from "./demmortal-mirror";
import { findFirst, repeatUntil } from "./search";
import { seeded } from "./seeded";

export type StagedGame = Awaited<ReturnType<typeof deployStaged>>;
export type Wanted = (walk: Walk) => boolean;

/** From this size, a staged deck has every guild, and two Bandits that can share a prize. */
export const MIXED_DECK = 40;

export const isShared: Wanted = ({ winners }) => winners.length === 2;
export const isNotShared: Wanted = ({ winners }) => winners.length === 1;

interface StagedOptions extends DemmortalOptions {
  /** The reveal's seed is chosen to satisfy this. */
  wantedCards?: (cards: DemmortalCard[]) => boolean;
}

export const countOf = (cards: DemmortalCard[], guild: Guild) => cards.filter((card) => card.guild === guild).length;

const isMixed = (cards: DemmortalCard[]) => GUILDS.every((guild) => countOf(cards, guild) >= (guild === "god" ? 1 : 2));

/** A revealed deployment whose seeds are chosen, with the engine's help, to give the draws that a test needs. */
export async function deployStaged(count: number, options: StagedOptions = {}) {
  const { wantedCards = (dealt) => count < MIXED_DECK || isMixed(dealt) } = options;
  const random = seeded(`staged/${count}`);
  const source = await ethers.deployContract("FixedEntropy");
  const game = await deployDemmortal({ ...options, entropy: source, provideSeed: () => source.provide(random.hash()) });
  const { cards, lottery } = game;
  await mintCards(game, count);

  const origin = { chainId: (await ethers.provider.getNetwork()).chainId, contract: await cards.getAddress() };
  const seed = findFirst("such a deal", random.hash, (seed) => wantedCards(revealCards({ ...origin, seed }, count)));
  await time.increaseTo((await cards.collectionState()).terms.deadline);
  await cards.commitReveal();
  await source.provide(seed);
  for (let dealt = 0; dealt <= count; dealt += 4000) await cards.reveal(4000);
  const mirror = await mirrorOf(game);

  /** Gives a pending draw such a seed, and returns the walk that will follow. */
  async function stage(drawId: number, wanted: Wanted = () => true): Promise<Walk> {
    const chosen = mirror.seedFor(drawId, random.hash, wanted);
    await source.provide(chosen);
    return mirror.predict(drawId, chosen);
  }

  async function settle(drawId: number): Promise<Walk> {
    await lottery.settleDraw(drawId);
    return mirror.follow(drawId, (await lottery.getDraw(drawId)).seed);
  }

  async function play(wanted?: Wanted): Promise<{ drawId: number; walk: Walk }> {
    const drawId = await commitDraw(game);
    await stage(drawId, wanted);
    return { drawId, walk: await settle(drawId) };
  }

  const holderOf = async (id: number) => ethers.getSigner(await cards.ownerOf(id));
  const asHolder = async (id: number) => cards.connect(await holderOf(id));

  function idsOf(guild: Guild): number[] {
    const ids = mirror.live().flatMap(({ card }) => (card.guild === guild ? [card.id] : []));
    expect(ids, `live cards of the guild ${guild}`).to.not.be.empty;
    return ids;
  }

  async function burn(id: number): Promise<void> {
    await (await asHolder(id)).burn(id);
    mirror.burn(id);
  }

  async function upgrade(id: number, to = upgradedCard(mirror.cards[id - 1].card).guild): Promise<void> {
    await (await asHolder(id)).upgrade(id, GUILDS.indexOf(to));
    mirror.upgrade(id, to);
  }

  /** Plays draws in which a card earns a POTL, until it has `potl`. */
  async function earn(id: number, potl: number): Promise<void> {
    const earning = () => play((walk) => walk.potl.includes(id));
    await repeatUntil(`card ${id}'s POTL`, () => mirror.cards[id - 1].potl >= potl, earning, potl);
  }

  return { ...game, source, mirror, stage, settle, play, holderOf, asHolder, idsOf, burn, upgrade, earn };
}
