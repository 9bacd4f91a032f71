import type { TokenInfo } from "../../../../src/core/sdk";
import { claimShopDues, harvestCoins } from "../../../../src/modes/shop/sdk";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { allOf, type Task } from "../../lib/use-task";
import type { Claim, Notice } from "../../mode";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { undeliveredClaims } from "../pepemon/undelivered";
import { PackDeadline } from "./pack-deadline";
import { duesOf, packsOf, positionOf } from "./reads";

export function harvestClaim(earned: bigint, coin: TokenInfo) {
  return {
    id: "harvest",
    title: "The farm's harvest",
    detail: "The coins that your stake has earned. The stake itself stays in the farm.",
    label: `Harvest ${showTokens(earned, coin)}`,
    action: async (chain) => `You harvested ${showTokens((await harvestCoins(chain)).amount, coin)}.`,
  } satisfies Claim;
}

export function useClaims(address: string): Task<Claim[]> {
  return allOf(
    [useRead(packsOf(address)), useRead(positionOf(address)), useRead(TOKENS), useRead(duesOf(address))],
    (packs, { earned }, { coin, ppdex: token }, { fees, ppdex }) => [
      ...packs
        .filter(({ status }) => status === "sealed")
        .map(({ id, ticket, formatId }) => ({
          id: `pack ${id}`,
          title: `Pack ${id}, sealed`,
          detail: <PackDeadline ticket={ticket} formatId={formatId} />,
          label: "Go to the pack",
          action: href("packs", id),
        })),
      ...(earned > 0n ? [harvestClaim(earned, coin)] : []),
      ...undeliveredClaims("the shop", { fees, stakes: ppdex }, token, claimShopDues),
    ],
  );
}

const ENDINGS = {
  opened: "has been opened",
  released: "expired, and gave only its fixed commons",
  refunded: "was refunded, because drand had stopped",
};

export function useNotices(address: string): Task<Notice[]> {
  return allOf([useRead(packsOf(address))], (packs) =>
    packs
      .filter(({ status }) => status !== "sealed")
      .toReversed()
      .map(({ id, status }) => ({
        id: `pack ${id}`,
        text: `Your pack ${id} ${ENDINGS[status as keyof typeof ENDINGS]}.`,
        link: { label: "See the cards", href: href("packs", id) },
        isOver: true,
        isAnsweredByVisit: true,
      })),
  );
}
