import { InputError } from "../errors";
import { openStream, picksFrom, simulationWords, type StreamOrigin, type Words } from "../random";
import {
  ABILITIES,
  COLLECTION_SIZE,
  GUILDS,
  GUILD_SIZES,
  MAX_CARD_NUMBER,
  MAX_POWER,
  type DemmortalCard,
  type Guild,
} from "./cards";

/** Deals ids 1 to `count` from an urn that holds the whole collection, so the guild counts come out exact. */
function dealGuilds(words: Words, count: number): Guild[] {
  const left = GUILDS.map((guild) => GUILD_SIZES[guild]);
  const dealt: Guild[] = [];
  for (let id = 1; id <= count; id++) {
    let pick = picksFrom(words(id))(COLLECTION_SIZE + 1 - id);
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

/** Cards 1 to `minted`, from the reveal's two streams. */
export function dealCards(guildWords: Words, traitWords: Words, minted = COLLECTION_SIZE): DemmortalCard[] {
  if (!Number.isInteger(minted) || minted < 0 || minted > COLLECTION_SIZE) {
    throw new InputError(`minted must be a whole number from 0 to ${COLLECTION_SIZE}, not ${minted}`);
  }
  return dealGuilds(guildWords, minted).map((guild, index) => withTraits(index + 1, guild, traitWords));
}

/** Cards 1 to `minted` as a deployment's reveal deals them. `contract` is the address of its cards. */
export function revealCards(origin: Omit<StreamOrigin, "id">, minted = COLLECTION_SIZE): DemmortalCard[] {
  return dealCards(openStream("guilds", { ...origin, id: 0 }), openStream("traits", { ...origin, id: 0 }), minted);
}

/** A collection that is on no chain. The same text gives the same cards. */
export function simulatedCollection(seed: string, minted = COLLECTION_SIZE): DemmortalCard[] {
  return dealCards(simulationWords(`guilds/${seed}`), simulationWords(`traits/${seed}`), minted);
}
