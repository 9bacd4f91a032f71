import { ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import {
  atLatestBlock,
  type Connection,
  ContractError,
  readHeader,
  readTokenBalance,
  showAmount,
  showTime,
  showWhen,
  type Terms,
} from "../../../core/sdk";
import type { CardRef, Swap } from "../formats/swap-link";
import { readSeaportAllowance } from "./allowance";
import { marketAddresses, readMarketTokens, seaportContract, tokenAddress } from "./contracts";
import { lookAtEach, type MarketCard } from "./look";
import { cardTitle, collectionTitle } from "./names";
import type { Order } from "./orders";
import {
  acceptsEther,
  checkPrice,
  readUnapproved,
  requireTraded,
  showApproval,
  showDeckAtRisk,
  whyNotTradable,
} from "./offering";
import { readDecksNeeding } from "./seller";
import { boughtIn, readSwapOrder, stateHashOf, type UnsignedSwap } from "./swap-order";

/** Both sides of a swap, as the chain has them now. */
export interface SwapSides {
  /** From the maker to the taker. */
  gives: MarketCard[];
  /** From the taker to the maker. */
  takes: MarketCard[];
  /** The part of the money that goes to royalties. */
  royalty: bigint;
}

/** A swap whose signature is its maker's. */
export interface SwapView extends SwapSides {
  status: "open" | "done" | "cancelled" | "expired" | "blocked";
  /** Why its taker cannot accept it, as a sentence without its capital and full stop. Null while it is open. */
  problem: string | null;
}

export const collectionsIn = (cards: readonly CardRef[]) => [...new Set(cards.map(({ collection }) => collection))];

export async function checkSwapTerms(
  connection: Connection,
  swap: Pick<Swap, "maker" | "taker" | "gives" | "takes" | "money">,
) {
  const { maker, taker, gives, takes, money } = swap;
  if (maker === taker) throw new InputError("a swap is between two different accounts");
  const labels = [...gives, ...takes].map((card) => cardTitle(connection.deployment, card));
  const twice = labels.find((label, index) => labels.indexOf(label) !== index);
  if (twice !== undefined) throw new InputError(`${twice} is in the swap twice`);
  if (money?.payer === "maker" && money.currency === "eth") {
    throw new InputError(
      "a signature cannot spend ETH, so a swap's maker cannot add any: let the other side make the offer",
    );
  }
  if (money) checkPrice(connection, money.amount, money.currency, collectionsIn(boughtIn(swap)));
  await requireTraded(connection, collectionsIn([...gives, ...takes]));
}

export async function readSwapCards(connection: Connection, { gives, takes }: Pick<Swap, "gives" | "takes">) {
  const cards = (await lookAtEach(connection, [...gives, ...takes])).map(({ card }) => card);
  return { gives: cards.slice(0, gives.length), takes: cards.slice(gives.length) };
}

/** What stands in the way whether or not the swap is signed yet. */
export async function whyNotSwappable(connection: Connection, swap: UnsignedSwap, sides: SwapSides, now: number) {
  const { maker, taker, money } = swap;
  const objection =
    (await whyNotTradable(connection, sides.gives, maker, now)) ??
    (await whyNotTradable(connection, sides.takes, taker, now));
  if (objection !== undefined) return objection;
  if (money?.currency === "eth" && !(await acceptsEther(connection, maker))) return `${maker} refuses payments in ETH`;
  if (money?.payer !== "maker") return undefined;
  const balance = await readTokenBalance(connection, tokenAddress(connection, "ppdex"), maker);
  if (balance >= money.amount) return undefined;
  return `${maker} has less ${(await readMarketTokens(connection)).ppdex.symbol} than the swap offers`;
}

async function whyBlocked(connection: Connection, swap: Swap, sides: SwapSides, now: number) {
  const { maker, taker, money } = swap;
  const objection = await whyNotSwappable(connection, swap, sides, now);
  if (objection !== undefined) return objection;
  if (stateHashOf(taker, [...sides.gives, ...sides.takes]) !== swap.stateHash) {
    return "a card in this swap has moved or changed since it was offered: ask its maker for a new link";
  }
  const [unapproved] = await readUnapproved(connection, collectionsIn(swap.gives), maker);
  if (unapproved !== undefined)
    return `its maker no longer lets Seaport move their ${collectionTitle(connection.deployment, unapproved)}`;
  if (money?.payer !== "maker") return undefined;
  if ((await readSeaportAllowance(connection, maker)) >= money.amount) return undefined;
  const { symbol } = (await readMarketTokens(connection)).ppdex;
  return `its maker no longer lets Seaport spend the ${symbol} that it offers: ask its maker for a new link`;
}

/** Seaport judges the signature, so a smart wallet's counts too. */
async function requireSignature(connection: Connection, parameters: Order, signature: string): Promise<void> {
  await seaportContract(connection)
    .validate.staticCall([{ parameters, signature }], { from: ZeroAddress })
    .catch((cause: unknown) => {
      if (!(cause instanceof ContractError)) throw cause;
      const causes = "the link was altered, its maker has withdrawn all orders on Seaport, or the royalty has changed";
      throw new InputError(`the maker's signature does not fit this swap: ${causes}`, { cause });
    });
}

/** Refuses a swap of another chain or deployment. */
export function requireOwnMarket(connection: Connection, { chainId, market }: Swap): void {
  if (chainId !== connection.deployment.chainId) {
    throw new InputError(
      `this swap is for chain ${chainId}, and the deployment is on chain ${connection.deployment.chainId}`,
    );
  }
  if (market !== marketAddresses(connection).market) {
    throw new InputError(`this swap is for another deployment's cards: its market is ${market}`);
  }
}

/** Checks a swap against the chain, and reads its cards there. It throws unless the swap is for this market and its maker signed it. */
export async function readSwap(connection: Connection, swap: Swap): Promise<SwapView> {
  requireOwnMarket(connection, swap);
  const chain = await atLatestBlock(connection);
  await checkSwapTerms(chain, swap);
  const { order, royalty } = await readSwapOrder(chain, swap);
  const seaport = seaportContract(chain);
  const { isCancelled, totalFilled } = await seaport.getOrderStatus(await seaport.getOrderHash(order));
  if (!isCancelled && totalFilled === 0n) await requireSignature(chain, order, swap.signature);

  const sides = { ...(await readSwapCards(chain, swap)), royalty };
  if (totalFilled > 0n) return { ...sides, status: "done", problem: "this swap has already been made" };
  if (isCancelled) return { ...sides, status: "cancelled", problem: "its maker has cancelled this swap" };
  const { timestamp: now } = await readHeader(chain, chain.blockNumber as number);
  if (now >= swap.endTime)
    return { ...sides, status: "expired", problem: `this swap expired at ${showTime(swap.endTime)}` };
  const problem = (await whyBlocked(chain, swap, sides, now)) ?? null;
  return { ...sides, status: problem === null ? "open" : "blocked", problem };
}

/** What one side of a swap should know besides the cards: the money, the end, approvals, and decks that it would break. */
export async function describeSwap(
  connection: Connection,
  swap: UnsignedSwap,
  royalty: bigint,
  side: "maker" | "taker",
): Promise<Terms> {
  const { money, endTime } = swap;
  const [account, parted] = side === "maker" ? [swap.maker, swap.gives] : [swap.taker, swap.takes];
  const tokens = await readMarketTokens(connection);
  const { timestamp: now } = await readHeader(connection, "latest");
  const terms = [
    `Only ${swap.taker} can accept the swap, until ${showWhen(endTime, now)}. Both sides move, or neither.`,
  ];
  if (money) {
    const show = (amount: bigint) => showAmount(amount, tokens[money.currency]);
    terms.unshift(
      money.payer === side
        ? `You also pay ${show(money.amount)}, which includes a royalty of ${show(royalty)}.`
        : `You also get ${show(money.amount - royalty)}, after a royalty of ${show(royalty)}.`,
    );
  }
  terms.push(
    ...(await readUnapproved(connection, collectionsIn(parted), account)).map((unapproved) =>
      showApproval(connection, unapproved),
    ),
  );
  const pepemonIds = parted.flatMap(({ collection, id }) => (collection === "pepemon" ? [id] : []));
  return { terms, doubts: (await readDecksNeeding(connection, account, pepemonIds)).map(showDeckAtRisk) };
}
