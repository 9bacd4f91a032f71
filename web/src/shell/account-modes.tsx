import type { ComponentType } from "preact";
import { useSession } from "../chain/session";
import { allOf, type Task } from "../lib/use-task";
import type { Claim, Mode } from "../mode";
import { MODES } from "../registry";

export interface AccountModes {
  address: string;
  /** Those whose game is deployed. They stay the same while a component lives, so it may call each one's hooks. */
  modes: readonly Mode[];
}

/** Shows nothing without an account and a chain. */
export function ForAccount({ View }: { View: ComponentType<AccountModes> }) {
  const { network, wallets } = useSession();
  const [link, address] = [network.link, wallets.account?.address];
  if (!link || !address) return null;
  const modes = MODES.filter(({ game }) => link.connection.deployment[game.id]);
  return <View key={`${link.id} ${address}`} address={address} modes={modes} />;
}

/** One mode that cannot be read does not hide the claims of the others. */
export function useAllClaims({ address, modes }: AccountModes): { claims: Claim[]; task: Task<true> } {
  const tasks = modes.flatMap(({ useClaims }) => useClaims?.(address) ?? []);
  return { claims: tasks.flatMap(({ value = [] }) => value), task: allOf(tasks, () => true as const) };
}
