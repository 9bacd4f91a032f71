import type { ActionDesign, CardSet, DeckList, PepemonDesign, PepemonType } from "../../src/entries/engine";

const pepemon = (name: string, type: PepemonType, hp = 30): PepemonDesign => ({
  name,
  rarity: "common",
  pepemon: { hp, type, intelligence: 2, speed: 5, defense: 0, normal: { power: 5, type }, strong: { power: 5, type } },
});

/** It helps only a Pepemon of one type. */
const boost = (name: string, type: PepemonType): ActionDesign => ({
  name,
  rarity: "common",
  action: { kind: "specialOffense", effect: "add", amount: 6, when: "moveType", type },
});

export const toyDeck = (name: string, cards: Record<string, number>): DeckList => ({
  pepemon: name,
  cards: Object.entries(cards).map(([card, count]) => ({ name: card, count })),
});

/** Its battles are short, and its answer is known: Flame, with both copies of Jewel, all 20 of Fuel, and Stick. */
export const TOY_SET: CardSet = {
  designs: [
    pepemon("Flame", "fire"),
    pepemon("Drip", "water", 8),
    { ...boost("Fuel", "fire"), maxCopies: 20 },
    boost("Gust", "air"),
    { name: "Stick", rarity: "common", action: { kind: "offense", amount: 3 } },
    { name: "Jewel", rarity: "epic", action: { kind: "offense", amount: 20 }, maxCopies: 2 },
  ],
  starters: [{ name: "Dud", description: "", ...toyDeck("Flame", { Gust: 40 }) }],
};
/** Packs that hold only the rarities that it has. */
export const TOY_ODDS = { common: 9000, rare: 0, epic: 1000, legendary: 0 };
export const TOY_ANSWER = toyDeck("Flame", { Fuel: 20, Stick: 18, Jewel: 2 });
