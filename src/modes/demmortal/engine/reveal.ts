import {
  InputError,
  openStream,
  picksFrom,
  simulationWords,
  type StreamOrigin,
  type Words,
} from "../../../core/engine";
import {
  ABILITIES,
  type DemmortalCard,
  type Guild,
  GUILD_SIZES,
  GUILDS,
  type GuildSizes,
  MAX_CARD_NUMBER,
  MAX_POWER,
  supplyOf,
} from "./cards";

/** Deals ids 1 to `count` from an urn that holds the whole collection, so the guild counts come out exact. */
function dealGuilds(words: Words, count: number, sizes: GuildSizes): Guild[] {
  const supply = supplyOf(sizes);
  const left = GUILDS.map((guild) => sizes[guild]);
  const dealt: Guild[] = [];
  for (let id = 1; id <= count; id++) {
    let pick = picksFrom(words(id))(supply + 1 - id);
    let guild = 0;
    while (pick >= left[guild]) pick -= left[guild++];
    left[guild]--;
    dealt.push(GUILDS[guild]);
  }
  return dealt;
}

function withTraits(id: number, guild: Guild, words: Words): DemmortalCard {
  if (guild === "god") return { id, guild };
  const pick = picksFrom(words(id));
  const ability = ABILITIES[pick(ABILITIES.length)];
  const power = pick(MAX_POWER) + 1;
  const c = pick(MAX_CARD_NUMBER) + 1;
  const m = pick(MAX_CARD_NUMBER) + 1;
  return { id, guild, ability, power, c, m };
}

/** Cards 1 to `minted`, or all, from the reveal's two streams. */
export function dealCards(guildWords: Words, traitWords: Words, minted?: number, sizes = GUILD_SIZES): DemmortalCard[] {
  const supply = supplyOf(sizes);
  const count = minted === undefined ? supply : minted;
  if (!Number.isInteger(count) || count < 0 || count > supply) {
    throw new InputError(`minted must be a whole number from 0 to ${supply}, not ${count}`);
  }
  return dealGuilds(guildWords, count, sizes).map((guild, index) => withTraits(index + 1, guild, traitWords));
}

/** Cards 1 to `minted`, or all, as a deployment's reveal deals them. `contract` is the address of its cards. */
export function revealCards(origin: Omit<StreamOrigin, "id">, minted?: number, sizes = GUILD_SIZES): DemmortalCard[] {
  const stream = { ...origin, id: 0 };
  return dealCards(openStream("guilds", stream), openStream("traits", stream), minted, sizes);
}

/** A collection that is on no chain. The same text gives the same cards. */
export function simulatedCollection(seed: string, minted?: number, sizes = GUILD_SIZES): DemmortalCard[] {
  return dealCards(simulationWords(`guilds/${seed}`), simulationWords(`traits/${seed}`), minted, sizes);
}
