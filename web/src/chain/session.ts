import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Sender } from "./sender";
import type { Activity } from "./transactions";
import type { Network } from "./use-network";
import type { Wallets } from "./use-wallet";

export interface Session {
  network: Network;
  wallets: Wallets;
  /** Missing until the chain has been reached. */
  sender?: Sender;
  activities: readonly Activity[];
  openDialog(dialog: "network" | "wallet"): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export function useIsGuest(): boolean {
  return useSession().wallets.account?.wallet.guest !== undefined;
}

export function useAddress(): string | undefined {
  return useSession().wallets.account?.address;
}
