import { expect } from "chai";
import { ethers } from "hardhat";
import {
  ABILITIES,
  baseDeck,
  type DeckEntry,
  type DemmortalCard,
  type Guild,
  GUILDS,
  openStream,
  playDraw,
  revealCards,
  RULE_SETS,
  UPGRADE_POTL,
  upgradedCard,
  type Walk,
} from "../../src/entries/engine";
import { readBaseDeck } from "./contracts";
import type { Demmortal } from "./demmortal";
import { ENDINGS } from "./demmortal-traces";
import { findFirst } from "./search";

const PAGE = 1000;

export interface MirroredCard {
  card: DemmortalCard;
  potl: number;
  burned: boolean;
}

export type Mirror = Awaited<ReturnType<typeof mirrorOf>>;

function infoOf({ card, potl }: MirroredCard): number[] {
  const traits = card.guild === "god" ? [0, 0, 0, 0] : [ABILITIES.indexOf(card.ability), card.power, card.c, card.m];
  return [GUILDS.indexOf(card.guild), ...traits, potl];
}

/** Follows a freshly revealed deployment in the engine. It takes nothing from the contracts but settings and seeds. */
export async function mirrorOf({ cards: token, lottery, entropy }: Demmortal) {
  const { chainId } = await ethers.provider.getNetwork();
  const { minted, revealTicket } = await token.collectionState();
  const rules = RULE_SETS[Number((await lottery.lotteryState()).settings.rules)];
  const contract = await lottery.getAddress();
  const origin = { chainId, contract: await token.getAddress(), seed: await entropy.keptSeed(revealTicket) };
  const cards: MirroredCard[] = revealCards(origin, Number(minted)).map((card) => ({ card, potl: 0, burned: false }));
  let cachedDeck: DeckEntry[] | undefined;

  const live = () => cards.filter(({ burned }) => !burned);
  const deck = () => (cachedDeck ??= baseDeck(live().map(({ card }) => card)));
  const predict = (id: number, seed: string) =>
    playDraw(deck(), rules, openStream("draw", { chainId, contract, id, seed }));

  function burn(id: number): void {
    cards[id - 1].burned = true;
    cachedDeck = undefined;
  }

  function upgrade(id: number, to?: Guild): void {
    cards[id - 1].card = upgradedCard(cards[id - 1].card, to);
    cards[id - 1].potl -= UPGRADE_POTL;
    cachedDeck = undefined;
  }

  /** The first of `nextSeed`'s seeds with which draw `id` goes as a test needs. */
  function seedFor(id: number, nextSeed: () => string, isWanted: (walk: Walk) => boolean): string {
    return findFirst("such a draw", nextSeed, (seed) => isWanted(predict(id, seed)));
  }

  /** Plays a settled draw, awards its POTL, and expects the contract's record to agree. */
  async function follow(id: number, seed: string): Promise<Walk> {
    const walk = predict(id, seed);
    for (const earner of walk.potl) cards[earner - 1].potl++;
    const { result, deckSize } = await lottery.getDraw(id);
    const { round, talent, determination } = walk.rounds[walk.rounds.length - 1];
    const [winner, coWinner = 0] = walk.winners;
    const expected = [
      ENDINGS.indexOf(walk.ending),
      round,
      talent,
      determination,
      walk.potl.length,
      walk.revealer,
      winner,
      coWinner,
    ];
    expect([deckSize, ...result].map(Number), `draw ${id}`).to.eql([walk.deckSize, ...expected]);
    return walk;
  }

  /** Expects every card, and the base deck, to be what the engine has. */
  async function expectSameCards(): Promise<void> {
    for (let offset = 0; offset < cards.length; offset += PAGE) {
      const page = await token.getCards(offset, PAGE);
      const found = page.map(({ holder, info }) => [holder === ethers.ZeroAddress, ...info.map(Number)]);
      expect(found).to.eql(cards.slice(offset, offset + PAGE).map((card) => [card.burned, ...infoOf(card)]));
    }
    expect(await readBaseDeck(token)).to.eql(deck().map(({ card }) => card.id));
  }

  return { cards, live, deck, predict, burn, upgrade, seedFor, follow, expectSameCards };
}
