import { printable } from "../../../../src/core/formats";
import { designText, FIRST_SET, MIN_DECK_SIZE } from "../../../../src/modes/pepemon/engine";
import type { Kit } from "../../../../src/modes/pepemon/sdk";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { allOf, type Task } from "../../lib/use-task";
import { type Contender, contenderOf, type Listed, type Starter, STARTERS } from "./contenders";
import { deckCode, designsInCode } from "./deck-code";
import { KITS } from "./reads";
import { useCatalogue } from "./use-catalogue";

/** The starter decks of the game that the page is on. */
export interface Starters {
  starters: Starter[];
  /** Whether its operator launched it with a card set of their own. */
  isOwnSet: boolean;
}

/** The deck of a code, if it is a whole one. */
export function deckInCode(name: string, code: string, catalogue: readonly Listed[]): Contender | undefined {
  const contender = contenderOf(name, designsInCode(code, catalogue) ?? []);
  return contender && contender.cards.length >= MIN_DECK_SIZE ? contender : undefined;
}

/** An operator's set may borrow our names, so the cards' texts are compared too. */
function beginsWithFirstSet(catalogue: readonly Listed[], kits: readonly Kit[]): boolean {
  const hasDesigns = FIRST_SET.designs.every(
    (design, index) => catalogue[index]?.name === design.name && designText(catalogue[index]) === designText(design),
  );
  return hasDesigns && FIRST_SET.starters.every(({ name }, index) => kits[index]?.name === name);
}

function startersOf(catalogue: readonly Listed[], kits?: readonly Kit[]): Starters {
  if (kits === undefined || beginsWithFirstSet(catalogue, kits)) return { starters: STARTERS, isOwnSet: false };
  const starters = kits.flatMap(({ name, designIds }) => {
    const side = deckCode(designIds);
    const deck = deckInCode(printable(name), side, catalogue);
    return deck ? { ...deck, side, description: "A starter deck, which the shop sells as a kit." } : [];
  });
  return { starters: starters.length > 0 ? starters : STARTERS, isOwnSet: true };
}

/** With no chain they are those that ship. */
export function useStarters(): Task<Starters> {
  const isOnChain = useSession().network.link?.connection.deployment.pepemon !== undefined;
  const [catalogue, kits] = [useCatalogue(), useRead(isOnChain ? KITS : undefined)];
  return isOnChain ? allOf([catalogue, kits], startersOf) : allOf([catalogue], startersOf);
}
