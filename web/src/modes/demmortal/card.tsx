import { printable } from "../../../../src/core/formats";
import type { CraftPiece } from "../../../../src/modes/demmortal/sdk";
import { artRead } from "../../chain/art";
import { useRead } from "../../chain/use-read";
import { CardFace, PreloadedArt } from "../../ui/card-face";
import { artOf, GivenFace, renderer, type ShownCard } from "./face";
import { cardOf } from "./reads";

/** A card that is given without its POTL gets the POTL that it has today. */
function useWithPotl({ id, card, potl }: ShownCard): ShownCard {
  const today = useRead(card && potl === undefined ? cardOf(id) : undefined).value?.potl;
  return { id, card, potl: potl ?? today };
}

export function DemmortalFace(shown: ShownCard) {
  return <GivenFace {...useWithPotl(shown)} />;
}

export function PreloadedFace(shown: ShownCard) {
  return <PreloadedArt art={artOf(useWithPotl(shown))} />;
}

export function PieceFace({ id, dropId, dropName, cardId }: CraftPiece) {
  const art = artRead(["piece", id], (chain) => renderer(chain).pieceURI(dropId, dropName, cardId));
  return <CardFace game="demmortal" art={art} name={printable(dropName)} lines={[`Earned by Smith #${cardId}`]} />;
}
