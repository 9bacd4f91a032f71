import { printable } from "../../../../src/core/formats";
import { claimCraftDrop, claimPrizes, type DrawPrize, type DuePieces } from "../../../../src/modes/demmortal/sdk";
import type { Action } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { countOf, listOf, showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { allOf, type Task } from "../../lib/use-task";
import type { Claim, Notice } from "../../mode";
import { duePiecesOf, prizesOf } from "./reads";

const claimTo =
  (to?: string): Action =>
  async (chain) => {
    const { amount } = await claimPrizes(chain, { to });
    return amount > 0n ? `You claimed ${showEth(amount)}.` : "Your prizes were paid already.";
  };

/** All unclaimed prizes go in one claim. */
export function prizeClaim(prizes: readonly DrawPrize[]): Claim | undefined {
  const owed = prizes.filter(({ claimed }) => !claimed);
  if (owed.length === 0) return undefined;
  const drawIds = [...new Set(owed.map(({ drawId }) => drawId))];
  return {
    id: "claim prizes",
    title: "Lottery prizes",
    detail: `From ${drawIds.length === 1 ? "draw" : "draws"} ${listOf(drawIds)}. Prizes never expire.`,
    label: `Claim ${showEth(owed.reduce((sum, { amount }) => sum + amount, 0n))}`,
    action: claimTo(),
    payTo: claimTo,
  };
}

export function pieceClaim({ drop, cardIds }: DuePieces): Claim {
  return {
    id: `claim drop ${drop.id}`,
    title: `Craft drop: ${printable(drop.name)}`,
    detail: "Each of your Smiths can claim one piece. Claim before you upgrade or burn a Smith, or its piece is lost.",
    label: `Claim ${countOf(cardIds.length, "piece")}`,
    action: async (chain) => `You claimed ${countOf((await claimCraftDrop(chain, drop.id)).cardIds.length, "piece")}.`,
  };
}

export function useClaims(address: string): Task<Claim[]> {
  return allOf([useRead(prizesOf(address)), useRead(duePiecesOf(address))], (prizes, due) =>
    [prizeClaim(prizes) ?? [], due.map(pieceClaim)].flat(),
  );
}

export function useNotices(address: string): Task<Notice[]> {
  return allOf([useRead(prizesOf(address))], (prizes) =>
    prizes.toReversed().map(({ drawId, cardId, amount, claimed }) => ({
      id: `prize ${drawId} ${cardId}`,
      text: `You won ${showEth(amount)} with card #${cardId} in draw ${drawId}!${claimed ? " It has been paid." : ""}`,
      link: { label: "Watch the draw", href: href("draws", drawId) },
      claim: claimed ? undefined : prizeClaim(prizes),
      isOver: claimed,
    })),
  );
}
