import type { Signer } from "ethers";
import type { Deployment } from "../../formats";
import type { SendingOptions, SignerSource } from "../../sdk";
import { DeployError } from "../errors";
import { withJournalLock, writeJournal } from "./journal";
import { confirm, type Run, sendingExecutor } from "./sender";
import { openTarget, runPlans, type Target, type TargetOptions } from "./target";

/** What to deploy, where, and who pays. */
export interface DeployOptions extends TargetOptions, SendingOptions {
  /** Must be able to sign a transaction without sending it, as a `Wallet` can. */
  signer: SignerSource;
}

/** Refuses to begin while the account has a pending transaction, which the first step would replace. */
async function requireIdleAccount({ provider, journal }: Target): Promise<void> {
  if (journal.steps.length > 0) return;
  const pending = await provider.getTransactionCount(journal.deployer, "pending");
  if (pending <= (await provider.getTransactionCount(journal.deployer, "latest"))) return;
  throw new DeployError(`${journal.deployer} has a transaction that is not mined yet; wait for it`);
}

async function deployLocked(options: DeployOptions): Promise<Deployment> {
  const { signer, journalFile, onProgress = () => undefined } = options;
  const target = await openTarget(options, await signer.getAddress());
  const { settings, provider, journal } = target;
  await requireIdleAccount(target);

  const run: Run = {
    sender: { ...options, signer: signer as Signer, provider, chainId: settings.chainId },
    journal,
    save: async () => (journalFile === undefined ? undefined : writeJournal(journalFile, journal)),
    onProgress,
  };
  const deployment = await runPlans(target, sendingExecutor(run));
  await confirm(run, settings.confirmations);
  return deployment;
}

/**
 * Deploys the games that the settings have, ready to play. With a journal, it goes on where an earlier run stopped.
 * Call `quoteDeployment` first where gas costs money.
 * @example
 * const record = await withAnvil({}, (anvil) =>
 *   deploy({ settings: shippedSettings("local"), rpc: anvil.url, signer: anvil.account(0) }),
 * );
 */
export function deploy(options: DeployOptions): Promise<Deployment> {
  const { journalFile } = options;
  return journalFile === undefined ? deployLocked(options) : withJournalLock(journalFile, () => deployLocked(options));
}
