import { ZeroAddress } from "ethers";
import type { Deployment } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { GUILD_SIZES, GUILDS, type GuildSizes, supplyOf } from "../engine";
import { cardsContract } from "./contracts";

/** What an operator chose for a collection, for good. */
export interface DemmortalEdition {
  /** How many cards can be minted. */
  size: number;
  guilds: GuildSizes;
  /** The contract that alone sells the cards, if the sale has phases. */
  phasedSale: string | null;
  /** Ids 1 to `cards` went to the team before the sale, as blind as the rest. */
  reserve: { cards: number; to: string } | null;
}

const answers = new WeakMap<Deployment, Promise<boolean>>();

function askForEditions(connection: Connection): Promise<boolean> {
  const cards = cardsContract(connection);
  return cards.supportsInterface(cards.interface.getFunction("edition").selector);
}

/** Whether the cards and their lottery have the views that came after release 0.2.0. It is asked once. */
export function hasEditions(connection: Connection): Promise<boolean> {
  const { deployment } = connection;
  const answer = answers.get(deployment) ?? askForEditions(connection);
  answers.set(deployment, answer);
  answer.catch(() => answers.delete(deployment));
  return answer;
}

/** The collection's supply, guilds, seller and reserve. */
export async function readDemmortalEdition(connection: Connection): Promise<DemmortalEdition> {
  // A verdict rests on this, so its second reading must not repeat a bad answer of the first.
  if (!(await askForEditions(connection))) {
    return { size: supplyOf(GUILD_SIZES), guilds: GUILD_SIZES, phasedSale: null, reserve: null };
  }
  const { guildSizes, phasedSale, reserve, reserveReceiver } = await cardsContract(connection).edition();
  const guilds = Object.fromEntries(GUILDS.map((guild, index) => [guild, Number(guildSizes[index])])) as GuildSizes;
  return {
    size: supplyOf(guilds),
    guilds,
    phasedSale: phasedSale === ZeroAddress ? null : phasedSale,
    reserve: reserve === 0n ? null : { cards: Number(reserve), to: reserveReceiver },
  };
}
