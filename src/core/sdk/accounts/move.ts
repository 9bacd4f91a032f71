import { Contract } from "ethers";
import { BELONGINGS } from "../../../registry/sdk";
import { COLLECTION_NAMES, type CollectionName } from "../../formats";
import { accountOf, type Connection } from "../connection";
import { readToken, readTokenBalance, type TokenInfo } from "../erc20";
import { explained } from "../explain";
import { firstFees, readGasMarket, send } from "../sending";
import { requireReceiver, sendCards } from "./send-cards";
import { sweepEther } from "./sweep";

const TRANSFER = ["function transfer(address, uint256)"];
/** Enough gas, under the most expensive fork rules, to collect a later payment and forward it. */
const GAS_FOR_LATER = 1_500_000n;

/** What `moveEverything` has sent, and what it could not send yet. */
export interface Moved {
  cards: Record<CollectionName, number>;
  tokens: { token: TokenInfo; amount: bigint }[];
  /** In wei. */
  ether: bigint;
  /** Games that may still pay the old account. If there are any, a little ETH is left there to collect with. */
  awaited: string[];
}

const modesOf = ({ deployment }: Connection) => BELONGINGS.flatMap(([name, mode]) => (deployment[name] ? mode : []));

/** The ids of the cards that an account holds in one collection. */
export async function readCardIdsOf(
  connection: Connection,
  collection: CollectionName,
  account: string,
): Promise<number[]> {
  const read = modesOf(connection).find(({ cards }) => cards?.[collection])?.cards?.[collection];
  return ((await read?.(connection, account)) ?? []).map(({ id }) => id);
}

async function moveTokens(connection: Connection, from: string, to: string): Promise<Moved["tokens"]> {
  const moved = [];
  for (const address of modesOf(connection).flatMap(({ tokens }) => tokens?.(connection) ?? [])) {
    const amount = await readTokenBalance(connection, address, from);
    if (amount === 0n) continue;
    const token = await readToken(connection, address);
    const transfer = new Contract(address, TRANSFER, connection.runner).transfer.populateTransaction(to, amount);
    await send(connection, `Sending your ${token.symbol}`, transfer);
    moved.push({ token, amount });
  }
  return moved;
}

/**
 * Collects all that the games owe the signer, and then sends its cards, tokens and ETH to `to`. Decks, ratings and the
 * display name stay with the old account. If it stops, run it again: each step sends only what is still there.
 */
export async function moveEverything(connection: Connection, to: string): Promise<Moved> {
  const from = await accountOf(connection);
  requireReceiver(connection, from, to);
  const awaited = [];
  for (const { collect, readAwaited } of modesOf(connection)) {
    await collect?.(connection, from);
    awaited.push(...((await readAwaited?.(connection, from)) ?? []));
  }

  const cards = {} as Moved["cards"];
  for (const collection of COLLECTION_NAMES) {
    const cardIds = await readCardIdsOf(connection, collection, from);
    if (cardIds.length > 0) await sendCards(connection, collection, [{ to, cardIds }]);
    cards[collection] = cardIds.length;
  }
  const tokens = await moveTokens(connection, from, to);

  const { maxFeePerGas } = firstFees(await explained(readGasMarket(connection.provider)));
  const swept = await sweepEther(
    connection,
    "Sending your ETH",
    to,
    awaited.length > 0 ? GAS_FOR_LATER * maxFeePerGas : 0n,
  );
  return { cards, tokens, ether: swept?.amount ?? 0n, awaited };
}
