import { roundAmount } from "../../../src/core/formats";
import { readGasMarket } from "../../../src/core/sdk";
import { defineRead, DRIFTING } from "../chain/read";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";
import { showCost } from "../lib/format";

/** About what entering a battle or buying a kit takes, under the dearest rules. */
const TYPICAL_GAS = 500_000n;

const GAS_MARKET = defineRead({
  key: ["gas"],
  read: ({ provider }) => readGasMarket(provider),
  staleAt: () => DRIFTING,
});

/** A wallet would show the network's fee in its prompt. A guest has none, and reads it here. */
export function NetworkFeeNote() {
  const isGuest = useSession().wallets.account?.wallet.guest !== undefined;
  const market = useRead(GAS_MARKET, { enabled: isGuest }).value;
  if (!isGuest || !market) return null;
  const fee = roundAmount(TYPICAL_GAS * (market.baseFee + market.tip), "up");
  return <p class="note">The network adds its own fee, today about {showCost(fee)} for a typical transaction.</p>;
}
