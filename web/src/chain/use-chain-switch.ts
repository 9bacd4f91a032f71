import { useState } from "preact/hooks";
import type { Deployment } from "../../../src/core/formats";
import { CONFIRM_IN_WALLET } from "../../../src/core/sdk";
import { useAttempt } from "../lib/use-attempt";
import { useSession } from "./session";
import { chainNameOf } from "./use-network";
import { UnknownChainError } from "./wallets";

/** Brings the wallet to the deployment's chain, and offers to add that chain if the wallet does not know it. */
export function useChainSwitch(deployment: Deployment, onSwitched?: () => void) {
  const { network, wallets } = useSession();
  const [isUnknown, setIsUnknown] = useState(false);
  const { attempt, running, problem } = useAttempt();
  const [wallet, name] = [wallets.account?.wallet, chainNameOf(deployment)];
  async function change() {
    try {
      if (isUnknown) await wallet?.addChain?.(deployment, network.rpcUrl);
      await wallet?.switchChain?.(deployment);
      onSwitched?.();
    } catch (error) {
      if (!(error instanceof UnknownChainError)) throw error;
      setIsUnknown(true);
    }
    wallets.refresh();
  }
  const unknown = isUnknown ? `Your wallet does not know ${name} yet.` : "";
  return {
    label: isUnknown ? `Add ${name} to the wallet` : `Switch to ${name}`,
    status: running ? `${CONFIRM_IN_WALLET}.` : (problem ?? unknown),
    run: () => attempt(change),
  };
}
