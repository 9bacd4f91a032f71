import type { Deployment } from "../../../src/core/formats";
import { useIsRecoverySaved } from "../chain/guests";
import { useSession } from "../chain/session";
import { useChainSwitch } from "../chain/use-chain-switch";
import { chainNameOf } from "../chain/use-network";
import { etherOf, useRead } from "../chain/use-read";
import { href, visit } from "../lib/route";
import { NotLoaded } from "../ui/lazy";
import { Problem } from "../ui/status";
import { useAccountCode } from "./account-modes";

function RpcBanner() {
  const { network, openDialog } = useSession();
  const { problem, deployment, link, retry } = network;
  const outlook = link ? " What you see may be out of date." : deployment ? " The page keeps trying." : "";
  return (
    <Problem text={problem && problem + outlook}>
      <button onClick={retry}>Try again</button>
      <button onClick={() => openDialog("network")}>{deployment ? "Choose another RPC" : "Load a record"}</button>
    </Problem>
  );
}

function WrongChain({ chainId, deployment }: { chainId: number; deployment: Deployment }) {
  const { label, status, run } = useChainSwitch(deployment);
  const home = `${chainNameOf(deployment)} (chain ${deployment.chainId})`;
  return (
    <Problem text={`Your wallet is on chain ${chainId}, and these games are on ${home}. ${status}`.trim()}>
      <button class="primary" onClick={run}>
        {label}
      </button>
    </Problem>
  );
}

/** Advice for an account that cannot pay. */
export function WhereToGetEther({ deployment }: { deployment: Deployment }) {
  const faucet = deployment.chain?.faucet;
  if (faucet === undefined) {
    return <>Send it some from another account, or on a test network from a faucet for {chainNameOf(deployment)}.</>;
  }
  return (
    <>
      Get some free from{" "}
      <a href={faucet} target="_blank" rel="noreferrer">
        {new URL(faucet).host}
      </a>
      .
    </>
  );
}

function NoEther({ address, deployment }: { address: string; deployment: Deployment }) {
  if (useRead(etherOf(address)).value !== 0n) return null;
  return (
    <p class="notice" role="status">
      This account has no ETH on {chainNameOf(deployment)}, and each transaction needs a little.{" "}
      <WhereToGetEther deployment={deployment} />
    </p>
  );
}

/** It cannot be dismissed: only saving the phrase ends it. */
function UnsavedRecovery({ address }: { address: string }) {
  if (useIsRecoverySaved(address)) return null;
  return (
    <div class="notice row" role="status">
      <p>Your guest account is kept only in this browser.</p>
      <a class="button" href={href("account")}>
        Save a backup
      </a>
    </div>
  );
}

/** Warnings that appear on every screen, such as a lost RPC or a wallet on the wrong chain. */
export function Banners() {
  const { network, wallets } = useSession();
  const [{ deployment }, { account }] = [network, wallets];
  const accountCode = useAccountCode();
  // These two screens give the same advice themselves.
  const showsAdvice = !["account", "invite"].includes(visit.use().route[0]);
  return (
    <>
      <RpcBanner />
      {account && accountCode.problem && <NotLoaded what="Your claims and notices" />}
      {deployment && account?.chainId !== undefined && account.chainId !== deployment.chainId && (
        <WrongChain chainId={account.chainId} deployment={deployment} />
      )}
      {showsAdvice && deployment && account && <NoEther address={account.address} deployment={deployment} />}
      {showsAdvice && account?.wallet.guest && <UnsavedRecovery address={account.address} />}
    </>
  );
}
