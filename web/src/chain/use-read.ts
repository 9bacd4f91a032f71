import { readEtherBalance } from "../../../src/core/sdk";
import { type Task, type TaskTools, useTask } from "../lib/use-task";
import type { ChainLink } from "./link";
import { defineRead, ANY_TIME, type Read } from "./read";
import { useSession } from "./session";

/** A read's answer, which follows the chain. With no read, or no chain, the task has no value. */
export function useRead<T>(read: Read<T> | undefined, { enabled = true } = {}): Task<T> {
  const { link } = useSession().network;
  const ask = (tools: TaskTools) => (link as ChainLink).ask(read as Read<T>, tools);
  return useTask(link && read ? link.keyOf(read) : ["no read"], ask, {
    enabled: enabled && link !== undefined && read !== undefined,
    meta: { read },
  });
}

export const etherOf = (account: string) =>
  defineRead({ key: ["ether", account], read: (chain) => readEtherBalance(chain, account), staleAt: () => ANY_TIME });
