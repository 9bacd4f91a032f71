import { harvestCoins, type TokenInfo } from "../../../../src/sdk";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { allOf, type Task } from "../../lib/use-task";
import type { Claim, Notice } from "../../mode";
import { TOKENS } from "../reads";
import { showTokens } from "../tokens";
import { PackDeadline } from "./pack-deadline";
import { packsOf, positionOf } from "./reads";

export function harvestClaim(earned: bigint, coin: TokenInfo) {
  return {
    id: "harvest",
    title: "The farm's harvest",
    detail: "What your stake has grown. The stake itself stays in the farm.",
    label: `Harvest ${showTokens(earned, coin)}`,
    action: async (chain) => `You harvested ${showTokens((await harvestCoins(chain)).amount, coin)}.`,
  } satisfies Claim;
}

export function useShopClaims(address: string): Task<Claim[]> {
  return allOf(
    [useRead(packsOf(address)), useRead(positionOf(address)), useRead(TOKENS)],
    (packs, { earned }, { coin }) => [
      ...packs
        .filter(({ status }) => status === "sealed")
        .map(({ id, ticket }) => ({
          id: `pack ${id}`,
          title: `Pack ${id}, sealed`,
          detail: <PackDeadline ticket={ticket} />,
          label: "Go to the pack",
          action: href("packs", id),
        })),
      ...(earned > 0n ? [harvestClaim(earned, coin)] : []),
    ],
  );
}

export function useShopNotices(address: string): Task<Notice[]> {
  return allOf([useRead(packsOf(address))], (packs) =>
    packs
      .filter(({ status }) => status !== "sealed")
      .toReversed()
      .map(({ id, status }) => ({
        id: `pack ${id}`,
        text:
          status === "opened"
            ? `Your pack ${id} has been opened.`
            : `Your pack ${id} expired, and gave only its fixed commons.`,
        link: { label: "See the cards", href: href("packs", id) },
        isOver: true,
        isAnsweredByVisit: true,
      })),
  );
}
