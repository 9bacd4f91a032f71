import { readCatalogue } from "../../../src/sdk";
import { useSession } from "../chain/session";
import { type Task, useTask } from "../lib/use-task";
import type { Listed } from "./card";
import { FIRST_DESIGNS } from "./contenders";

/** Every design, with id n at index n − 1. With no chain it is the first set, so that practice still works. */
export function useCatalogue(): Task<Listed[]> {
  const { connection, connecting } = useSession().network;
  const task = useTask(async () => {
    if (!connection?.deployment.pepemon) return FIRST_DESIGNS;
    return (await readCatalogue(connection)).map((design, index) => ({ ...design, id: index + 1 }));
  }, [connection]);
  return connecting && !connection ? { ...task, value: undefined } : task;
}
