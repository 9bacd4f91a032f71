import { readCatalogue } from "../../../../src/modes/pepemon/sdk";
import { defineRead } from "../../chain/read";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { ready, type Task } from "../../lib/use-task";
import { type CatalogueDesign, SHIPPED_DESIGNS } from "./contenders";

const CATALOGUE = defineRead({
  key: ["catalogue"],
  read: async (chain): Promise<CatalogueDesign[]> =>
    (await readCatalogue(chain)).map((design, index) => ({ ...design, id: index + 1 })),
  follows: ["pepemon.catalogue"],
});

/**
 * Every design, with id n at index n − 1. With no chain it is all that ship, so that practice still works. It has no
 * value while it is too old to hold the `needed` ids.
 */
export function useCatalogue(needed: readonly number[] = []): Task<CatalogueDesign[]> {
  const { link, connecting } = useSession().network;
  const isOnChain = link?.connection.deployment.pepemon !== undefined;
  const task = useRead(isOnChain ? CATALOGUE : undefined);
  if (!isOnChain) return connecting ? task : ready(SHIPPED_DESIGNS);
  return needed.every((id) => task.value?.[id - 1]) ? task : { ...task, value: undefined };
}
