import { printable } from "../../../../src/core/formats";
import type { DemmortalCard } from "../../../../src/modes/demmortal/engine";
import { useRead } from "../../chain/use-read";
import { listOf } from "../../lib/format";
import { duePiecesOf } from "./reads";

/** What a card loses in craft pieces if it stops being a Smith. `holder` is missing for someone else's card. */
export function useLostPieces(
  card: DemmortalCard,
  holder: string | undefined,
): { warning?: string; isIncomplete: boolean } {
  const isAsked = card.guild === "smith" && holder !== undefined;
  const { value, problem, running } = useRead(isAsked ? duePiecesOf(holder) : undefined);
  if (!isAsked) return { isIncomplete: false };
  if (running || !value || problem) {
    const warning = running ? "Looking for unclaimed pieces…" : "Any piece that this Smith has not claimed is lost.";
    return { warning, isIncomplete: running };
  }
  const names = value.filter(({ cardIds }) => cardIds.includes(card.id)).map(({ drop }) => printable(drop.name));
  const [pieces, them] = names.length === 1 ? ["piece", "it"] : ["pieces", "them"];
  const unclaimed = `This Smith loses its unclaimed ${pieces} of ${listOf(names)} for good. Claim ${them} first.`;
  return { warning: names.length > 0 ? unclaimed : "It gets no piece of a later craft drop.", isIncomplete: false };
}
