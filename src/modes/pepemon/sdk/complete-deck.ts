// index.ts does not export this file, to avoid an import cycle: it imports the registry, whose modes import index.ts.
import { WeiPerEther } from "ethers";
import { InputError } from "../../../core/engine";
import {
  accountOf,
  addressesOf,
  type CardOffer,
  type CardPurchase,
  type CardSource,
  type Connection,
  ETHER,
  listOf,
  type OfferToken,
  requireEther,
  requireTokens,
  type Sent,
  showAmount,
  showTotal,
} from "../../../core/sdk";
import { cardSourcesOf } from "../../../core/sdk/deployed-card-sources";
import { cheapestPurchases, deckDesignIds, type DeckList, missingDesignIds } from "../engine";
import { readPepemonCardsOf } from "./cards";
import { readCatalogue, readDesigns } from "./catalogue";
import { shopContract } from "./contracts";
import type { ShopPrice } from "./kits";
import { type Balances, CURRENCIES, type Currency, type EconomyTokens, readBalances } from "./tokens";

/** The cheapest way for an account to get the cards that a deck lacks. */
export interface DeckCompletion {
  /** A design id for each card of the deck. */
  designIds: number[];
  /** A design id for each card that the account lacks. */
  missing: number[];
  purchases: (CardPurchase & { source: CardSource })[];
  /** A design id for each of those cards that nothing sells. */
  unavailable: number[];
  /** What the purchases cost. The account pays both amounts. */
  total: ShopPrice;
  /** How much more of each token the account needs for that. */
  shortfall: ShopPrice;
  /** If the account cannot pay for the cheapest way, and this is a dearer one that it can, the cheapest way's shortfall. */
  cheapestShortfall: ShopPrice | null;
  /** The wei that the purchases cost as well. It is zero without `ppdexPerEth`. */
  ether: bigint;
  /** How many of the missing cards are on sale for ETH, and were not compared since there was no `ppdexPerEth`. */
  uncompared: number;
}

/** What a completion may use. */
export interface CompletionOptions {
  /** Uses only offers that take this token. */
  pay?: Currency;
  /** What one ETH is worth to the buyer, in PPDEX's smallest unit. No contract gives a rate, so prices in ETH need this. */
  ppdexPerEth?: bigint;
  /** In place of the deployment's kits, crafting and market. */
  sources?: readonly CardSource[];
}

const perCurrency = (amountOf: (currency: Currency) => bigint) => ({
  ppdex: amountOf("ppdex"),
  coin: amountOf("coin"),
});

async function readMissing(connection: Connection, account: string, designIds: readonly number[]): Promise<number[]> {
  const held = (await readPepemonCardsOf(connection, account)).map(({ designId }) => designId);
  return missingDesignIds(designIds, held);
}

/** What the smallest unit of each accepted token is worth, in a unit that they all share. */
type Rates = [OfferToken, bigint][];

function ratesOf(commonPrice: ShopPrice, { pay, ppdexPerEth }: CompletionOptions): Rates {
  // The shop sells a common for either token, which gives their rate.
  const worth = { ppdex: commonPrice.coin * WeiPerEther, coin: commonPrice.ppdex * WeiPerEther };
  const tokens = (pay ? [pay] : CURRENCIES).map((currency): Rates[0] => [currency, worth[currency]]);
  return ppdexPerEth === undefined ? tokens : [...tokens, ["eth", ppdexPerEth * commonPrice.coin]];
}

/** An offer's cost in that unit, and the tokens in which it has that cost, with their prices. */
function compare(offer: CardOffer, rates: Rates) {
  const ways = rates.flatMap(([currency, worth]) => {
    const price = offer.prices[currency];
    return price === undefined ? [] : { currency, price, cost: price * worth };
  });
  const cheapest = ways.filter(({ cost }) => ways.every((other) => cost <= other.cost));
  return cheapest.length === 0 ? [] : [{ ...offer, offer, cost: cheapest[0].cost, ways: cheapest }];
}

type SourcedOffer = { source: CardSource; offer: CardOffer };

function planAt(rates: Rates, missing: number[], offers: SourcedOffer[], balances: Balances) {
  const comparable = offers.flatMap(({ source, offer }) => compare(offer, rates).map((one) => ({ ...one, source })));
  const { bought, unavailable } = cheapestPurchases(missing, comparable);
  const total = { ...perCurrency(() => 0n), eth: 0n };
  const purchases: DeckCompletion["purchases"] = [];
  // Purchases that take only one token are assigned first, so that the others can use whichever balance is left.
  for (const { offer: compared, count } of bought.toSorted((a, b) => a.offer.ways.length - b.offer.ways.length)) {
    const { offer, source, ways } = compared;
    const costs = ways.map(({ currency, price }) => ({ currency, total: BigInt(count) * price }));
    const way = costs.find((cost) => total[cost.currency] + cost.total <= balances[cost.currency]) ?? costs[0];
    total[way.currency] += way.total;
    purchases.push({ source, offer, count, ...way });
  }
  const shortfall = perCurrency((token) => (total[token] > balances[token] ? total[token] - balances[token] : 0n));
  const { eth: ether, ...tokens } = total;
  return { purchases, unavailable, total: tokens, shortfall, ether };
}

/** The last one also bounds a dearer plan's cost, so that an overpriced listing cannot prey on a buyer with no coins. */
const SCARCITY_FACTORS = [2n, 4n];

/** If the account lacks a token for the cheapest plan, it plans again as if that token were dearer. */
function payablePlan(rates: Rates, missing: number[], offers: SourcedOffer[], balances: Balances) {
  const cheapest = planAt(rates, missing, offers, balances);
  const scarce = CURRENCIES.find((token) => cheapest.shortfall[token] > 0n);
  for (const factor of scarce ? SCARCITY_FACTORS : []) {
    const skewed: Rates = rates.map(([token, worth]) => [token, token === scarce ? factor * worth : worth]);
    const plan = planAt(skewed, missing, offers, balances);
    if (plan.shortfall.ppdex + plan.shortfall.coin === 0n && plan.ether <= balances.eth)
      return { ...plan, cheapestShortfall: cheapest.shortfall };
  }
  return { ...cheapest, cheapestShortfall: null };
}

/**
 * Finds the cheapest way to get a deck's missing cards. It sends nothing. Where both tokens would do, it takes PPDEX
 * while the account has enough, since crafting needs coins. If the account cannot pay for the cheapest way, it looks
 * for one that it can pay for, at up to four times the cost.
 * @example
 * const plan = await planDeckCompletion(connection, account, list);
 * await buyMissingCards(connection, plan);
 * await createDeck(connection, "My deck", list);
 */
export async function planDeckCompletion(
  connection: Connection,
  account: string,
  list: DeckList,
  options: CompletionOptions = {},
): Promise<DeckCompletion> {
  const { ppdexPerEth, sources = cardSourcesOf(connection) } = options;
  if (ppdexPerEth !== undefined && ppdexPerEth <= 0n) throw new InputError("one ETH must be worth more than 0 PPDEX");
  const [catalogue, balances, commonPrice] = await Promise.all([
    readCatalogue(connection),
    readBalances(connection, account),
    shopContract(connection).commonPrice(),
  ]);
  const designIds = deckDesignIds(list, catalogue);
  const missing = await readMissing(connection, account, designIds);
  const bySource = await Promise.all(
    sources.map((source) => source.readOffers(connection, [...new Set(missing)], account)),
  );
  const offers = sources.flatMap((source, index) => bySource[index].map((offer) => ({ source, offer })));
  const plan = payablePlan(ratesOf(commonPrice, options), missing, offers, balances);
  plan.purchases.sort((a, b) => sources.indexOf(a.source) - sources.indexOf(b.source));
  const forEther = offers.flatMap(({ offer }) => (offer.prices.eth === undefined ? [] : offer.designIds));
  const uncompared = ppdexPerEth === undefined ? missing.length - missingDesignIds(missing, forEther).length : 0;
  return { designIds, missing, ...plan, uncompared };
}

/** "15 PPDEX, 40 COIN and 0.01 ETH". */
export function showPlanTotal({ total, ether }: DeckCompletion, tokens: EconomyTokens, show = showAmount): string {
  return showTotal({ ...total, ether }, { ...tokens, ether: ETHER }, show);
}

/** Refuses a plan that the signer cannot carry out to its end, and says what is lacking. */
export async function requireCompletable(
  connection: Connection,
  { unavailable, total, ether }: DeckCompletion,
): Promise<void> {
  if (unavailable.length > 0) {
    const names = Object.values(await readDesigns(connection, unavailable)).map(({ name }) => name);
    throw new InputError(`the deck needs ${listOf(names)}, and not enough copies are on sale`);
  }
  for (const currency of CURRENCIES) {
    await requireTokens(connection, { token: addressesOf(connection, "pepemon")[currency], amount: total[currency] });
  }
  await requireEther(connection, ether);
}

/** Makes a plan's purchases. It sends nothing unless the signer can pay for all of them, and still lacks their cards. */
export async function buyMissingCards(connection: Connection, plan: DeckCompletion): Promise<Sent[]> {
  if (String(await readMissing(connection, await accountOf(connection), plan.designIds)) !== String(plan.missing)) {
    throw new InputError("the account's cards have changed since this plan was made; make a new one");
  }
  await requireCompletable(connection, plan);
  const transactions: Sent[] = [];
  for (const source of new Set(plan.purchases.map((purchase) => purchase.source))) {
    const purchases = plan.purchases.filter((purchase) => purchase.source === source);
    transactions.push(...(await source.buy(connection, purchases)));
  }
  return transactions;
}
