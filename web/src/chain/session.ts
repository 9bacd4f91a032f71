import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../../../src/sdk";
import { type Task, type TaskOptions, useTask } from "../lib/use-task";
import type { Network } from "./use-network";
import type { Sender } from "./transactions";
import type { Wallets } from "./use-wallet";

export interface Session {
  network: Network;
  wallets: Wallets;
  sender: Sender;
  openDialog(dialog: "network" | "wallet"): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export function useAddress(): string | undefined {
  return useSession().wallets.account?.address;
}

type Read<T> = (connection: Connection) => Promise<T>;

const LOCAL_CHAIN = 31337;
/** A public RPC has a rate limit, and a local chain has none. */
export const refreshMs = (connection?: Connection) => (connection?.deployment.chainId === LOCAL_CHAIN ? 2000 : 10_000);

function useRead<T>(read: Read<T>, inputs: readonly unknown[], options?: TaskOptions<T>): Task<T> {
  const { connection } = useSession().network;
  return useTask(
    async ({ report }) => {
      if (!connection) throw new Error("the page is not connected to a chain");
      return read({ ...connection, onProgress: (step) => report({ step }) });
    },
    [connection, ...inputs],
    options,
  );
}

/** For what cannot change, such as a settled game. */
export function useReadOnce<T>(read: Read<T>, inputs: readonly unknown[]): Task<T> {
  return useRead(read, inputs);
}

/** For what the visitor changes: it is read after each of their transactions and when `news` changes, until that succeeds. */
export function useReadAfterSending<T>(read: Read<T>, inputs: readonly unknown[], news?: string | number): Task<T> {
  const { network, sender } = useSession();
  return useRead(read, inputs, {
    revision: `${sender.revision} ${news}`,
    repeatMs: refreshMs(network.connection),
    until: () => true,
  });
}

/** For what others change too: it is also read again every few seconds, until `isOver` says that it has come to rest. */
export function useReadLive<T>(read: Read<T>, inputs: readonly unknown[], isOver?: (value: T) => boolean): Task<T> {
  const { network, sender } = useSession();
  return useRead(read, inputs, {
    revision: sender.revision,
    repeatMs: refreshMs(network.connection),
    until: isOver,
  });
}

/**
 * A late beacon still settles a game, and the page asks no drand relay for one. So under drand it must not offer to
 * release a game whose wait has run out.
 */
export function useIsDrand(): boolean {
  return useSession().network.deployment?.entropy.kind === "drand";
}
