import type { ComponentType } from "preact";
import { useAddress, useSession } from "../chain/session";
import { allOf, type Task } from "../lib/use-task";
import type { AccountHooks, Claim } from "../mode";
import { MODES } from "../registry";
import { codeOnDemand } from "../ui/lazy";

export interface AccountModes {
  address: string;
  /** Those whose game is deployed. They stay the same while a component lives, so it may call each one's hooks. */
  modes: readonly (AccountHooks & { id: string })[];
}

const useHooksOfModes = codeOnDemand(() =>
  Promise.all(MODES.map(async ({ id, game, loadAccount }) => ({ id, game, ...(await loadAccount?.()) }))),
);

/** The code of the claims and notices. It is fetched once an account is connected. */
export const useAccountCode = () => useHooksOfModes({ enabled: useAddress() !== undefined });

/** Shows nothing without an account, a chain and that code. */
export function ForAccount({ View }: { View: ComponentType<AccountModes> }) {
  const { link } = useSession().network;
  const address = useAddress();
  const all = useAccountCode().value;
  if (!link || !address || !all) return null;
  const modes = all.filter(({ game }) => link.connection.deployment[game.id]);
  return <View key={`${link.id} ${address}`} address={address} modes={modes} />;
}

/** One mode that cannot be read does not hide the claims of the others. */
export function useAllClaims({ address, modes }: AccountModes): { claims: Claim[]; task: Task<true> } {
  const tasks = modes.flatMap(({ useClaims }) => useClaims?.(address) ?? []);
  return { claims: tasks.flatMap(({ value = [] }) => value), task: allOf(tasks, () => true as const) };
}
