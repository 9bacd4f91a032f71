import { printable } from "../../../../src/core/formats";
import { designText, MIN_DECK_SIZE } from "../../../../src/modes/pepemon/engine";
import type { Kit } from "../../../../src/modes/pepemon/sdk";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { allOf, type Task } from "../../lib/use-task";
import { type Contender, contenderOf, type CatalogueDesign, type Starter, STARTERS } from "./contenders";
import { codeOf, deckCode, designsInCode } from "./deck-code";
import { KITS } from "./reads";
import { useCatalogue } from "./use-catalogue";

/** The deck of a code, if it is a whole one. */
export function deckInCode(name: string, code: string, catalogue: readonly CatalogueDesign[]): Contender | undefined {
  const contender = contenderOf(name, designsInCode(code, catalogue) ?? []);
  return contender && contender.cards.length >= MIN_DECK_SIZE ? contender : undefined;
}

/** Whether the catalogue has these very designs under their ids. An operator's set may borrow our names. */
export function holdsDesigns(catalogue: readonly CatalogueDesign[], designs: readonly CatalogueDesign[]): boolean {
  return designs.every((design) => {
    const listed: CatalogueDesign | undefined = catalogue[design.id - 1];
    return listed?.name === design.name && designText(listed) === designText(design);
  });
}

const shippedStartersIn = (catalogue: readonly CatalogueDesign[]) =>
  STARTERS.filter(({ pepemon, cards }) => holdsDesigns(catalogue, [pepemon, ...cards]));

/** The starter deck of this release that has the same name and cards as the kit, if there is one. */
export function shippedStarterOf({ name, designIds }: Kit, catalogue: readonly CatalogueDesign[]): Starter | undefined {
  const starter = STARTERS.find((known) => known.name === name && codeOf(known) === deckCode(designIds));
  return starter && holdsDesigns(catalogue, [starter.pepemon, ...starter.cards]) ? starter : undefined;
}

/** The kits that are complete decks. One that ships with this release keeps its description. */
export function startersOf(catalogue: readonly CatalogueDesign[], kits: readonly Kit[] = []): Starter[] {
  const starters = kits.flatMap((kit) => {
    const side = deckCode(kit.designIds);
    const deck = deckInCode(printable(kit.name), side, catalogue);
    const description = "A starter deck, which the shop sells as a kit.";
    return shippedStarterOf(kit, catalogue) ?? (deck ? { ...deck, side, description } : []);
  });
  return [starters, shippedStartersIn(catalogue)].find(({ length }) => length > 0) ?? STARTERS;
}

/** The starter decks of the game that the page is on. With no chain they are those that ship. */
export function useStarters(): Task<Starter[]> {
  const isOnChain = useSession().network.link?.connection.deployment.pepemon !== undefined;
  const [catalogue, kits] = [useCatalogue(), useRead(isOnChain ? KITS : undefined)];
  return isOnChain ? allOf([catalogue, kits], startersOf) : allOf([catalogue], startersOf);
}
