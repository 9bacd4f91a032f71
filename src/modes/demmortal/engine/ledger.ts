import { type DemmortalCard, type Guild, MAX_POTL, nextGuild, rarerGuilds, UPGRADE_POTL, upgradedCard } from "./cards";
import type { DeckChange } from "./deck";

/** A card as it is after all that has happened to it. */
export interface LedgerEntry {
  card: DemmortalCard;
  potl: number;
  /** A burned card keeps its last guild and POTL. */
  burned: boolean;
}

/** Every minted card through a season, by id. */
export type CardLedger = Map<number, LedgerEntry>;

/** A ledger in which each of these cards is live and has `potl`. */
export function openLedger(cards: readonly DemmortalCard[], potl = 0): CardLedger {
  return new Map(cards.map((card) => [card.id, { card, potl, burned: false }]));
}

/** The ledger's cards that are not burned. */
export function liveCardsOf(ledger: CardLedger): DemmortalCard[] {
  return [...ledger.values()].filter(({ burned }) => !burned).map(({ card }) => card);
}

/** Gives each of these cards one POTL, up to the most that a card can hold. */
export function awardPotl(ledger: CardLedger, ids: readonly number[]): void {
  for (const id of ids) {
    const entry = ledger.get(id);
    if (entry) entry.potl = Math.min(entry.potl + 1, MAX_POTL);
  }
}

/** Applies a burn or an upgrade, and returns the rule that it breaks, if any. */
export function enterChange(ledger: CardLedger, { kind, id, guild }: DeckChange): string | undefined {
  const entry = ledger.get(id);
  if (entry === undefined || entry.burned) return "the card is not in the deck";
  if (kind === "burn") {
    entry.burned = true;
    return undefined;
  }
  if (nextGuild(entry.card.guild) === undefined) return "the card's guild has no upgrade";
  if (guild !== undefined && !(rarerGuilds(entry.card.guild) as Guild[]).includes(guild))
    return "that guild is not a rarer mortal one";
  // An unpaid upgrade still counts, so that it shows as one fault and not in every later draw.
  const held = entry.potl;
  entry.card = upgradedCard(entry.card, guild);
  entry.potl = Math.max(0, held - UPGRADE_POTL);
  return held < UPGRADE_POTL ? `the card had only ${held} POTL` : undefined;
}
