import { useEffect } from "preact/hooks";
import { createStore } from "../lib/store";
import type { ChainLink } from "./link";
import { Sender } from "./sender";
import type { Activity } from "./transactions";
import { type Network, storageKeyOf } from "./use-network";
import type { Account } from "./use-wallet";

const senders = new Map<string, Sender>();
const NONE = createStore<readonly Activity[]>([]);

function senderOf(key: string, link: ChainLink | undefined): Sender | undefined {
  if (link && !senders.has(key)) senders.set(key, new Sender(key, link));
  const sender = senders.get(key);
  if (sender && link) sender.link = link;
  return sender;
}

/** The deployment's sender, once its chain has been reached, and what it is doing. */
export function useSender({ deployment, link }: Network, account: Account | undefined) {
  const sender = deployment && senderOf(storageKeyOf(deployment), link);
  if (sender) sender.account = account;
  useEffect(() => sender?.resume(), [sender, account?.address]);
  return { sender, activities: (sender?.activities ?? NONE).use() };
}
