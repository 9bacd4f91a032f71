import { InputError } from "../../../core/engine";

/** In the contracts' order, which for mortals is also the order of upgrades. */
export const GUILDS = ["plain", "smith", "enchant", "bandit", "beastRider", "god"] as const;
/** A Demmortal card's guild. */
export type Guild = (typeof GUILDS)[number];
/** Any guild but the Gods'. */
export type MortalGuild = Exclude<Guild, "god">;

/** Each guild as people write it. */
export const GUILD_NAMES: Readonly<Record<Guild, string>> = {
  plain: "Plain",
  smith: "Smith",
  enchant: "Enchant",
  bandit: "Bandit",
  beastRider: "Beast Rider",
  god: "God",
};

/** How many cards of each guild a collection has. */
export type GuildSizes = Readonly<Record<Guild, number>>;

/** The guilds of Demmortal Treasure itself. */
export const GUILD_SIZES: GuildSizes = {
  plain: 5400,
  smith: 777,
  enchant: 666,
  bandit: 480,
  beastRider: 444,
  god: 10,
};

/** The two scores that a card can add to, in the contracts' order. */
export const ABILITIES = ["talent", "determination"] as const;
/** The score that a card adds to. */
export type Ability = (typeof ABILITIES)[number];

/** Each ability as people write it. */
export const ABILITY_NAMES: Readonly<Record<Ability, string>> = { talent: "Talent", determination: "Determination" };

/** How many cards Demmortal Treasure itself has. */
export const COLLECTION_SIZE = 7777;
/** The fewest cards that a collection can have. */
export const MIN_SUPPLY = 10;
/** The most cards that a collection can have. */
export const MAX_SUPPLY = 10_000;

/** How many cards these guilds make. */
export function supplyOf(sizes: GuildSizes): number {
  return GUILDS.reduce((sum, guild) => sum + sizes[guild], 0);
}

/** Demmortal Treasure's guilds at another supply: each is rounded to one card or more, and the rest are Plain. */
export function scaledGuildSizes(supply: number): GuildSizes {
  const scaled = GUILDS.map((guild) => [
    guild,
    Math.max(1, Math.round((GUILD_SIZES[guild] * supply) / COLLECTION_SIZE)),
  ]);
  const gifted = { ...(Object.fromEntries(scaled) as GuildSizes), plain: 0 };
  return { ...gifted, plain: supply - supplyOf(gifted) };
}

/** The highest power of a Demmortal card. */
export const MAX_POWER = 4;
/** Every power, from 1. */
export const POWERS: readonly number[] = Array.from({ length: MAX_POWER }, (_, index) => index + 1);
/** The largest C# and M#. */
export const MAX_CARD_NUMBER = 9;
/** What one upgrade costs, in POTL. */
export const UPGRADE_POTL = 3;
/** The most POTL that a card can hold. Its count stops there, and does not overflow. */
export const MAX_POTL = 4095;

/** A God, which has no traits and ends a draw at once. */
export interface GodCard {
  id: number;
  guild: "god";
}

/** A card with traits. `c` and `m` give the place that it calls next. */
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

/** A revealed Demmortal card. */
export type DemmortalCard = GodCard | MortalCard;

/** The guilds that a card of this one can be upgraded to, commonest first. Beast Riders and Gods have none. */
export function rarerGuilds(guild: Guild): MortalGuild[] {
  return GUILDS.slice(GUILDS.indexOf(guild) + 1).filter((rarer) => rarer !== "god");
}

/** The next rarer mortal guild, to which an upgrade leads if it names no guild. */
export function nextGuild(guild: Guild): MortalGuild | undefined {
  return rarerGuilds(guild).at(0);
}

/** The card in a rarer mortal guild, by default the next one. It throws `InputError` for any other. */
export function upgradedCard(card: DemmortalCard, guild: Guild | undefined = nextGuild(card.guild)): MortalCard {
  const rarer = rarerGuilds(card.guild);
  if (card.guild === "god" || rarer.length === 0) {
    throw new InputError(`card ${card.id} is a ${GUILD_NAMES[card.guild]}, which cannot be upgraded`);
  }
  const to = rarer.find((one) => one === guild);
  if (to !== undefined) return { ...card, guild: to };
  throw new InputError(`card ${card.id} can be upgraded only to ${rarer.map((one) => GUILD_NAMES[one]).join(", ")}`);
}

/** The card with this id, or else an `InputError`. */
export function findCard(cards: readonly DemmortalCard[], id: number): DemmortalCard {
  const card = cards.find((candidate) => candidate.id === id);
  if (!card) throw new InputError(`card ${id} is not in the deck`);
  return card;
}
