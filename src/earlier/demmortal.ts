// Release 0.2.0 had only the original 7,777 cards, and its lottery lacks the views that came with editions.
import type { Deployment } from "../core/formats/deployment";
import { chanceOf } from "../core/sdk/chance";
import type { Connection } from "../core/sdk/connection";
import type { LogFilter } from "../core/sdk/logs";
import { GUILD_SIZES, supplyOf } from "../modes/demmortal/engine/cards";
import { cardsContract } from "../modes/demmortal/sdk/contracts";
import { findLogWithin } from "./event-search";

export const EDITION_OF_0_2 = { size: supplyOf(GUILD_SIZES), guilds: GUILD_SIZES, phasedSale: null, reserve: null };

export function askForEditions(connection: Connection): Promise<boolean> {
  const cards = cardsContract(connection);
  return cards.supportsInterface(cards.interface.getFunction("edition").selector);
}

const answers = new WeakMap<Deployment, Promise<boolean>>();

/** Whether the deployment is newer than release 0.2.0. The chain is asked once. */
export function hasEditions(connection: Connection): Promise<boolean> {
  const { deployment } = connection;
  const answer = answers.get(deployment) ?? askForEditions(connection);
  answers.set(deployment, answer);
  answer.catch(() => answers.delete(deployment));
  return answer;
}

const SETTLING_SECONDS = 60;

/**
 * The lottery of release 0.2.0 does not record where a draw ended, so this searches the blocks just after the seed's.
 */
export async function findEndOfDraw(chain: Connection, event: Pick<LogFilter, "addresses" | "topics">, ticket: number) {
  if (chanceOf(chain.deployment).blockLife === undefined) return undefined;
  return findLogWithin(chain, { ...event, fromBlock: ticket + 1 }, SETTLING_SECONDS);
}

/** The lottery of release 0.2.0 cannot list a holder's prizes, so they are picked out of all the draws. */
export function prizesIn<Share extends { holder: string }>(draws: { id: number; shares: Share[] }[], holder: string) {
  const prizes = draws.flatMap(({ id, shares }) => shares.map((share) => ({ drawId: id, ...share })));
  return prizes.filter((prize) => prize.holder === holder);
}
