// What an expansion still has to add. It is read from the chain, so a run that stopped needs no journal to go on.
import { InputError } from "../../core/engine";
import { DAY, showValue } from "../../core/formats";
import { unixTimeOf } from "../../core/formats/terms";
import type { Connection } from "../../core/sdk";
import { earlierShop } from "../../earlier/shop";
import { MAX_HOUSE, rateHouseDecks } from "../../modes/league/engine";
import {
  type LeagueSeason,
  type LeagueSeasonTerms,
  planLeagueSeason,
  readAllLeagueSeasons,
  readHouseDecks,
  readLeagueSchedule,
  readLeagueSeason,
} from "../../modes/league/sdk";
import {
  deckDesignIds,
  type DeckList,
  deckListOf,
  type Design,
  findNamed,
  type HouseDeckList,
  illegalCards,
  type StarterDeck,
} from "../../modes/pepemon/engine";
import { type Expansion, legalDesignsOf } from "../../modes/pepemon/formats/expansion";
import {
  type ComingSale,
  type DeckFormat,
  findFormat,
  formatsContract,
  isListed,
  type Kit,
  readAllKits,
  readCatalogue,
  readComingSales,
  readDeckFormat,
  readFormats,
  requireNewKitName,
  shopContract,
} from "../../modes/pepemon/sdk";
import { readPackOffer } from "../../modes/shop/sdk";
import { requireNothingPending } from "../pending";

/** A season that is still to be added. Its terms have the last season's house, until the new one is on chain. */
export interface NewSeason {
  terms: LeagueSeasonTerms & { start: number };
  house: HouseDeckList[];
}

export interface ExpansionPlan {
  /** As it will be. Design id n is at index n − 1. */
  catalogue: Design[];
  newDesigns: Design[];
  /** It has an id if it is on chain. */
  format: Omit<DeckFormat, "id"> & { id?: number };
  /** The kits in the shop, and those that are still to be added. */
  kits: Kit[];
  newKits: StarterDeck[];
  needsPack: boolean;
  /** Its pack and kits that were withheld when an earlier season of its was cancelled. */
  withheld: ComingSale[];
  /** The first season that plays the format. A deployment with no league has neither this nor `newSeason`. */
  season?: LeagueSeason;
  newSeason?: NewSeason;
}

/** Asks the contracts now whether they would take the sender and the names, since the earlier steps cannot be undone. */
async function tryNames(connection: Connection, { format, newKits, needsPack }: ExpansionPlan): Promise<void> {
  const [anyLimits, anyCards] = ["0x01", [1]];
  if (format.id === undefined) await formatsContract(connection).addFormat.staticCall(format.name, anyLimits);
  for (const name of [...(needsPack ? [format.name] : []), ...newKits.map((kit) => kit.name)])
    await shopContract(connection).addKit.staticCall(name, anyCards, 0);
}

function isInShop(kits: Kit[], starter: StarterDeck, catalogue: Design[]): boolean {
  const sorted = (ids: number[]) => ids.toSorted((a, b) => a - b).join();
  const namesake = findNamed(kits, starter.name);
  if (namesake && sorted(namesake.designIds) === sorted(deckDesignIds(starter, catalogue))) return true;
  requireNewKitName(kits, starter.name);
  return false;
}

/** The new starters, and then the last house's decks that stay legal: first those on loan, and then the strongest. */
async function nextHouse(connection: Connection, last: LeagueSeason, starters: StarterDeck[], designs: Design[]) {
  const kept = (await readHouseDecks(connection, last))
    .filter((deck) => illegalCards(deck.designs, { designs }).length === 0 && !findNamed(starters, deck.name))
    .sort((a, b) => Number(b.onLoan) - Number(a.onLoan) || b.rating - a.rating)
    .slice(0, MAX_HOUSE - starters.length);
  const lent = starters.length + kept.filter(({ onLoan }) => onLoan).length;
  if (lent === 0) throw new InputError("no deck on loan is legal in the new format: add a deck to starters");
  const decks: (DeckList & { name: string })[] = kept.map((deck) => ({ name: deck.name, ...deckListOf(deck.designs) }));
  connection.onProgress("Rating the house decks");
  return rateHouseDecks([...starters, ...decks], designs, lent);
}

async function planSeason(
  connection: Connection,
  { season: wanted, starters }: Expansion,
  format: ExpansionPlan["format"],
): Promise<Pick<ExpansionPlan, "season" | "newSeason">> {
  if (connection.deployment.league === undefined) {
    if (wanted !== undefined) throw new InputError("the expansion has a season, and this deployment has no league");
    return {};
  }
  const seasons = format.id === undefined ? [] : await readAllLeagueSeasons(connection);
  const season = seasons.find(({ formatId, cancelled }) => formatId === format.id && !cancelled);
  if (season !== undefined) return { season };

  const { nextId } = await readLeagueSchedule(connection);
  // It may be an earlier expansion's, so it is never replaced unasked.
  if (nextId !== null) {
    throw new InputError(
      `season ${nextId} is planned already, and only one can be: wait until it starts, or run \`fairdeck league cancel-season\``,
    );
  }
  const last = await readLeagueSeason(connection);
  const terms = {
    ...last,
    seasonSeconds: wanted?.days === undefined ? last.seasonSeconds : wanted.days * DAY,
    start: wanted?.start === undefined ? undefined : unixTimeOf(wanted.start),
  };
  // The start is always named. If a season renews before this one is added, the league then refuses it, and does not move it.
  const { start } = await planLeagueSeason(connection, terms);
  return {
    newSeason: { terms: { ...terms, start }, house: await nextHouse(connection, last, starters, format.designs) },
  };
}

export async function planExpansion(connection: Connection, expansion: Expansion): Promise<ExpansionPlan> {
  const { name, basedOn, designs, starters } = expansion;
  if (await earlierShop(connection))
    throw new InputError("this shop is of an earlier release, and cannot hold back a kit until it is legal");
  await requireNothingPending(connection);
  const listed = await readCatalogue(connection);
  const newDesigns = designs.filter((design) => !isListed(listed, design));
  const catalogue = [...listed, ...newDesigns];
  const base = basedOn === undefined ? [] : (await readDeckFormat(connection, basedOn)).designs;
  const legal = legalDesignsOf(expansion, base, listed);
  const id = findFormat(await readFormats(connection), name, legal, catalogue);
  if (id !== undefined && basedOn !== undefined && findNamed([{ name }], basedOn))
    throw new InputError(`the expansion needs a name of its own, not that of the format ${showValue(basedOn)}`);
  const numbered = catalogue.flatMap((design, index) => {
    const allowed = findNamed(legal, design.name);
    return allowed ? { ...allowed, designId: index + 1 } : [];
  });

  const kits = await readAllKits(connection);
  const isOwn = (sale: ComingSale) => (sale.kind === "pack" ? sale.id === id : findNamed(starters, sale.name));
  const plan = {
    catalogue,
    newDesigns,
    format: { id, name, designs: numbered },
    kits,
    newKits: starters.filter((starter) => !isInShop(kits, starter, catalogue)),
    needsPack: id === undefined || (await readPackOffer(connection, id)).fixedCommons.length === 0,
    withheld: (await readComingSales(connection)).filter((sale) => sale.saleStart === null && isOwn(sale)),
  };
  await tryNames(connection, plan);
  return { ...plan, ...(await planSeason(connection, expansion, plan.format)) };
}
