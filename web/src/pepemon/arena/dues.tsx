import { claimArenaDues, type Connection, readArenaDues, type TokenInfo } from "../../../../src/sdk";
import { useReadLive } from "../../chain/session";
import { listOf, showEth } from "../../lib/format";
import { Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { showTokens } from "../tokens";

const collect = (chain: Connection) => claimArenaDues(chain).then(() => "The arena has paid you.");

/** Nothing, unless a payment to the visitor has failed. */
export function Dues({ address, ppdex }: { address: string; ppdex: TokenInfo }) {
  const { fees = 0n, stakes = 0n } = useReadLive((chain) => readArenaDues(chain, address), [address]).value ?? {};
  const owed = [...(fees > 0n ? [showEth(fees)] : []), ...(stakes > 0n ? [showTokens(stakes, ppdex)] : [])];
  if (owed.length === 0) return null;
  return (
    <Panel title="Kept for you">
      <p>The arena could not deliver a payment to your account, and keeps it until you collect it.</p>
      <SendButton action={collect}>Collect {listOf(owed)}</SendButton>
    </Panel>
  );
}
