/** Some cards that are sold together, such as a kit or one crafted card. */
export interface PricedCards {
  /** One for each card. */
  designIds: readonly number[];
  /** Its price, in a unit that all offers share. */
  cost: bigint;
  /** How many times it can be bought. Left out if there is no limit. */
  stock?: number;
}

/** What to buy for some missing cards. */
export interface Purchases<Offer> {
  bought: { offer: Offer; count: number }[];
  /** A design id for each missing card that no offer has. */
  unavailable: number[];
}

/** Counts of cards, by design id. */
type Tally = ReadonlyMap<number, number>;

/** The most sets of bundles that are compared. Ten kits need a few hundred. */
const MAX_TRIES = 20_000;
/**
 * The cost given to a card that nobody sells. It exceeds any real price, so a plan first gets as many cards as it can.
 */
const UNAVAILABLE = 2n ** 200n;

function tallyOf(designIds: readonly number[]): Tally {
  const tally = new Map<number, number>();
  for (const id of designIds) tally.set(id, (tally.get(id) ?? 0) + 1);
  return tally;
}

function without(wanted: Tally, got: Tally): Tally {
  return new Map([...wanted].map(([id, count]) => [id, Math.max(0, count - (got.get(id) ?? 0))]));
}

/** A design id for each card that `wanted` has beyond those in `held`. */
export function missingDesignIds(wanted: readonly number[], held: readonly number[]): number[] {
  return [...without(tallyOf(wanted), tallyOf(held))].flatMap(([id, count]) => Array<number>(count).fill(id));
}

/** For each missing design, the offer that sells each copy singly, cheapest first. It is shorter if too few are sold. */
function singlesFor<Offer extends PricedCards>(missing: Tally, offers: readonly Offer[]): Map<number, Offer[]> {
  const singles = offers.filter(({ designIds }) => designIds.length === 1).sort((a, b) => Number(a.cost - b.cost));
  const copiesOf = (id: number, count: number) =>
    singles
      .filter(({ designIds }) => designIds[0] === id)
      .flatMap((offer) => Array<Offer>(Math.min(offer.stock ?? count, count)).fill(offer));
  return new Map([...missing].map(([id, count]) => [id, copiesOf(id, count).slice(0, count)]));
}

/** Chooses the bundles to buy, by branch and bound. `costSingly` prices the cards that they do not supply. */
function chooseBundles<Offer extends PricedCards>(
  missing: Tally,
  offers: Offer[],
  costSingly: (left: Tally) => bigint,
) {
  const bundles = offers.map((offer) => ({ offer, cards: tallyOf(offer.designIds) }));
  let best = { cost: costSingly(missing), chosen: [] as Offer[], left: missing };
  let tries = 0;

  function extend(chosen: Offer[], spent: bigint, left: Tally, candidates: typeof bundles): void {
    const cost = spent + costSingly(left);
    if (cost < best.cost) best = { cost, chosen, left };
    // A bundle saves less the fewer cards are missing, so one that saves nothing now never will.
    const saving = candidates
      .filter(({ offer }) => chosen.filter((one) => one === offer).length < (offer.stock ?? Infinity))
      .map((bundle) => ({ ...bundle, costWith: spent + bundle.offer.cost + costSingly(without(left, bundle.cards)) }))
      .filter(({ costWith }) => costWith < cost)
      .sort((a, b) => Number(a.costWith - b.costWith));
    for (const [place, { offer, cards }] of saving.entries()) {
      if (spent + offer.cost >= best.cost || ++tries > MAX_TRIES) continue;
      extend([...chosen, offer], spent + offer.cost, without(left, cards), saving.slice(place));
    }
  }
  extend([], 0n, missing, bundles);
  return best;
}

/**
 * The cheapest way to get the `missing` cards from these offers. It compares every set of bundles that could save
 * something, the most promising first, and stops after 20,000 sets.
 * @param missing A design id for each card.
 * @example
 * const { bought } = cheapestPurchases([7, 7], [{ designIds: [7], cost: 20n }, { designIds: [7, 7, 9], cost: 30n }]);
 */
export function cheapestPurchases<Offer extends PricedCards>(
  missing: readonly number[],
  offers: readonly Offer[],
): Purchases<Offer> {
  const singles = singlesFor(tallyOf(missing), offers);
  const copiesFor = (left: Tally) =>
    [...left].flatMap(([id, count]) =>
      Array.from({ length: count }, (_, i) => ({ id, offer: singles.get(id)?.at(i) })),
    );
  const costSingly = (left: Tally) =>
    copiesFor(left).reduce((sum, { offer }) => sum + (offer?.cost ?? UNAVAILABLE), 0n);
  const bundles = offers.filter(({ designIds }) => designIds.length > 1);

  const { chosen, left } = chooseBundles(tallyOf(missing), bundles, costSingly);
  const copies = copiesFor(left);
  const all = [...chosen, ...copies.flatMap(({ offer }) => offer ?? [])];
  return {
    bought: [...new Set(all)].map((offer) => ({ offer, count: all.filter((one) => one === offer).length })),
    unavailable: copies.flatMap(({ id, offer }) => (offer ? [] : id)),
  };
}
