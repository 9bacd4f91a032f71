import { getAddress, hexlify, randomBytes, ZeroAddress, ZeroHash } from "ethers";
import { InputError } from "../../../core/engine";
import {
  accountOf,
  checkWalletChain,
  CONFIRM_IN_WALLET,
  type Connection,
  explainWalletError,
  requireEther,
  requireTokens,
  send,
  type Sent,
  signerOf,
  type Terms,
  toSent,
} from "../../../core/sdk";
import { type CardRef, MAX_SWAP_CARDS, type Swap } from "../formats/swap-link";
import { raiseSeaportAllowance } from "./allowance";
import { marketAddresses, seaportContract, tokenAddress } from "./contracts";
import { ORDER_TYPES, seaportDomain, toFill } from "./orders";
import { approveSeaport, readSpan } from "./offering";
import { readSwapOrder, stateHashOf, type UnsignedSwap } from "./swap-order";
import {
  checkSwapTerms,
  collectionsIn,
  describeSwap,
  readSwap,
  readSwapCards,
  type SwapSides,
  whyNotSwappable,
} from "./swap-view";

export const DEFAULT_SWAP_DAYS = 7;

/** Cards for cards, offered to one account. Each side has 1 to 30 cards. */
export interface SwapRequest {
  taker: string;
  /** The signer's cards. */
  gives: readonly CardRef[];
  /** The taker's cards. */
  takes: readonly CardRef[];
  /** The taker can pay ETH or PPDEX, and the maker only PPDEX. */
  money?: Swap["money"];
  /** How long the offer lasts: 7 if left out, and 365 at most. */
  days?: number;
}

/** The swap that `offerSwap` will sign, with its cards and its terms in plain words. */
export interface SwapPlan extends SwapSides, Terms {
  swap: UnsignedSwap;
}

/**
 * Checks that the signer can offer a swap, and says what the terms are. It sends nothing.
 * @example
 * const plan = await planSwap(connection, { taker, gives: [{ collection: "pepemon", id: 41 }], takes });
 * const link = swapLink(await offerSwap(connection, plan), "https://cards.example/");
 */
export async function planSwap(connection: Connection, request: SwapRequest): Promise<SwapPlan> {
  const { money = null, days = DEFAULT_SWAP_DAYS } = request;
  const [gives, takes] = [request.gives, request.takes].map((side) =>
    side.map(({ collection, id }) => ({ collection, id })),
  );
  if ([gives, takes].some(({ length }) => length < 1 || length > MAX_SWAP_CARDS)) {
    throw new InputError(`each side of a swap has 1 to ${MAX_SWAP_CARDS} cards`);
  }
  const terms = { maker: await accountOf(connection), taker: getAddress(request.taker), gives, takes, money };
  await checkSwapTerms(connection, terms);
  const { now, endTime } = await readSpan(connection, days);
  const cards = await readSwapCards(connection, terms);
  const absent = [...cards.gives, ...cards.takes].some(({ holder }) => holder === null);
  const swap = {
    chainId: connection.deployment.chainId,
    market: marketAddresses(connection).market,
    ...terms,
    endTime,
    stateHash: absent ? ZeroHash : stateHashOf(terms.taker, [...cards.gives, ...cards.takes]),
    salt: hexlify(randomBytes(8)),
  };
  const sides = { ...cards, royalty: (await readSwapOrder(connection, swap)).royalty };
  const objection = await whyNotSwappable(connection, swap, sides, now);
  if (objection !== undefined) throw new InputError(objection);
  return { swap, ...sides, ...(await describeSwap(connection, swap, sides.royalty, "maker")) };
}

/** Approves Seaport if need be, and signs the swap. Beyond those approvals it costs no gas. */
export async function offerSwap(connection: Connection, { swap }: SwapPlan): Promise<Swap> {
  await approveSeaport(connection, collectionsIn(swap.gives));
  if (swap.money?.payer === "maker") await raiseSeaportAllowance(connection, swap.money.amount);
  const [{ order }, signer] = [await readSwapOrder(connection, swap), signerOf(connection)];
  await checkWalletChain(connection);
  if (!("signingKey" in signer)) connection.onProgress(CONFIRM_IN_WALLET);
  const signature = await signer
    .signTypedData(seaportDomain(swap.chainId, marketAddresses(connection).seaport), ORDER_TYPES, order)
    .catch((error: unknown) => Promise.reject(explainWalletError(error)));
  const { problem } = await readSwap(connection, { ...swap, signature });
  if (problem !== null) throw new InputError(problem);
  return { ...swap, signature };
}

/** What the signer is asked to accept. It throws if the swap is for another account, or cannot be made now. */
export async function planAcceptance(connection: Connection, swap: Swap): Promise<SwapSides & Terms> {
  const { problem, gives, takes, royalty } = await readSwap(connection, swap);
  const account = await accountOf(connection);
  if (account !== swap.taker) throw new InputError(`this swap is offered to ${swap.taker}, not to ${account}`);
  if (problem !== null) throw new InputError(problem);
  return { gives, takes, royalty, ...(await describeSwap(connection, swap, royalty, "taker")) };
}

/** Makes a swap that is offered to the signer. All is checked before the first approval. */
export async function acceptSwap(connection: Connection, swap: Swap): Promise<Sent> {
  const { royalty } = await planAcceptance(connection, swap);
  const { money } = swap;
  const value = money?.currency === "eth" ? money.amount : 0n;
  await requireEther(connection, value);
  if (money?.currency === "ppdex" && money.payer === "taker") {
    await requireTokens(connection, { token: tokenAddress(connection, "ppdex"), amount: money.amount });
  }
  await approveSeaport(connection, collectionsIn(swap.takes));
  if (money?.currency === "ppdex")
    await raiseSeaportAllowance(connection, money.payer === "taker" ? money.amount : royalty);
  const order = toFill((await readSwapOrder(connection, swap)).order, swap.signature, "0x");
  const call = seaportContract(connection).fulfillAdvancedOrder.populateTransaction(order, [], ZeroHash, ZeroAddress, {
    value,
  });
  return toSent(await send(connection, "Swapping", call));
}

/** Ends a swap of the signer's for good, so that its link is of no use. */
export async function cancelSwap(connection: Connection, swap: Swap): Promise<Sent> {
  const { status, problem } = await readSwap(connection, swap);
  if (swap.maker !== (await accountOf(connection))) throw new InputError(`only ${swap.maker} can cancel this swap`);
  if (status !== "open" && status !== "blocked") throw new InputError(problem as string);
  const { order } = await readSwapOrder(connection, swap);
  return toSent(
    await send(connection, "Cancelling the swap", seaportContract(connection).cancel.populateTransaction([order])),
  );
}
