import { ZeroAddress } from "ethers";
import type { Connection } from "../../../core/sdk";
import { askForEditions, EDITION_OF_0_2 } from "../../../earlier/demmortal";
import { GUILDS, type GuildSizes, supplyOf } from "../engine";
import { cardsContract } from "./contracts";

/** What an operator chose for a collection, for good. */
export interface DemmortalEdition {
  /** How many cards can be minted. */
  size: number;
  guilds: GuildSizes;
  /** The contract that alone sells the cards, if the sale has phases. */
  phasedSale: string | null;
  /** Ids 1 to `cards` went to the team before the sale. They stay hidden until the reveal, like all others. */
  reserve: { cards: number; to: string } | null;
}

/** The collection's supply, guilds, seller and reserve. */
export async function readDemmortalEdition(connection: Connection): Promise<DemmortalEdition> {
  // This is not cached, since a verification's second reading must not repeat a bad answer from the first.
  if (!(await askForEditions(connection))) return EDITION_OF_0_2;
  const { guildSizes, phasedSale, reserve, reserveReceiver } = await cardsContract(connection).edition();
  const guilds = Object.fromEntries(GUILDS.map((guild, index) => [guild, Number(guildSizes[index])])) as GuildSizes;
  return {
    size: supplyOf(guilds),
    guilds,
    phasedSale: phasedSale === ZeroAddress ? null : phasedSale,
    reserve: reserve === 0n ? null : { cards: Number(reserve), to: reserveReceiver },
  };
}
