import { InputError } from "../errors";

/** In the contracts' order, which for mortals is also the order of upgrades. */
export const GUILDS = ["plain", "smith", "enchant", "bandit", "beastRider", "god"] as const;
export type Guild = (typeof GUILDS)[number];
export type MortalGuild = Exclude<Guild, "god">;

export const GUILD_NAMES: Readonly<Record<Guild, string>> = {
  plain: "Plain",
  smith: "Smith",
  enchant: "Enchant",
  bandit: "Bandit",
  beastRider: "Beast Rider",
  god: "God",
};

/** How many cards of each guild the reveal deals. */
export const GUILD_SIZES: Readonly<Record<Guild, number>> = {
  plain: 5400,
  smith: 777,
  enchant: 666,
  bandit: 480,
  beastRider: 444,
  god: 10,
};

export const ABILITIES = ["talent", "determination"] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = { talent: "Talent", determination: "Determination" };

export const COLLECTION_SIZE = 7777;
export const MAX_POWER = 4;
export const POWERS: readonly number[] = Array.from({ length: MAX_POWER }, (_, index) => index + 1);
/** The largest C# and M#. */
export const MAX_CARD_NUMBER = 9;
export const UPGRADE_POTL = 3;
/** A count stops here rather than wrap. */
export const MAX_POTL = 4095;

export interface GodCard {
  id: number;
  guild: "god";
}

export interface MortalCard {
  id: number;
  guild: MortalGuild;
  ability: Ability;
  power: number;
  /** C#, the community number. */
  c: number;
  /** M#, the mortal number. */
  m: number;
}

export type DemmortalCard = GodCard | MortalCard;

const NEXT_GUILD: Partial<Record<Guild, MortalGuild>> = {
  plain: "smith",
  smith: "enchant",
  enchant: "bandit",
  bandit: "beastRider",
};

/** The guild that an upgrade leads to. Beast Riders and Gods have none. */
export function nextGuild(guild: Guild): MortalGuild | undefined {
  return NEXT_GUILD[guild];
}

export function upgradedCard(card: DemmortalCard): MortalCard {
  const guild = nextGuild(card.guild);
  if (card.guild === "god" || guild === undefined) {
    throw new InputError(`card ${card.id} is a ${GUILD_NAMES[card.guild]}, which cannot be upgraded`);
  }
  return { ...card, guild };
}

export function findCard(cards: readonly DemmortalCard[], id: number): DemmortalCard {
  const card = cards.find((candidate) => candidate.id === id);
  if (!card) throw new InputError(`card ${id} is not in the deck`);
  return card;
}
