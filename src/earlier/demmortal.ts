// Release 0.2.0 had only the original 7,777 cards, and its lottery lacks the views that came with editions.
import type { Deployment } from "../core/formats/deployment";
import { chanceOf } from "../core/sdk/chance";
import type { Connection } from "../core/sdk/connection";
import { LOG_BLOCKS } from "../core/sdk/rpc";
import { GUILD_SIZES, supplyOf } from "../modes/demmortal/engine/cards";
import { cardsContract } from "../modes/demmortal/sdk/contracts";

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

/** That lottery does not record where a draw ended, but a keeper settles within a few blocks of a block's hash. */
export function likelyBlocksOfEnd({ deployment, blockNumber }: Connection, ticket: number): number[] | undefined {
  if (chanceOf(deployment).blockLife === undefined) return undefined;
  return [ticket + 1, Math.min(ticket + LOG_BLOCKS, Number(blockNumber))];
}

/** Nor can it search its draws for a holder, so all of them are read. */
export function prizesIn<Share extends { holder: string }>(draws: { id: number; shares: Share[] }[], holder: string) {
  const prizes = draws.flatMap(({ id, shares }) => shares.map((share) => ({ drawId: id, ...share })));
  return prizes.filter((prize) => prize.holder === holder);
}
