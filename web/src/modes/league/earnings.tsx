import { useRead } from "../../chain/use-read";
import { showCost, showDate, showNumber } from "../../lib/format";
import { ClaimList } from "../../ui/claims";
import { Facts, Panel } from "../../ui/layout";
import { showTokens, useCoin } from "../pepemon/tokens";
import { coinClaims } from "./account";
import { earningsOf } from "./reads";

/** Today's points, and the coins that wait. A league of release 0.3.0 has neither. */
export function Earnings({ player }: { player: string }) {
  const coin = useCoin();
  const earnings = useRead(earningsOf(player)).value;
  if (!earnings) return null;
  const { coinsPerDay, maxCoinsPerPoint, today, waiting } = earnings;
  return (
    <Panel title="Your earnings">
      <Facts
        facts={{
          "Points today": showNumber(today.points),
          "Coins for them so far": showTokens(today.coins, coin),
          Waiting: showTokens(waiting, coin),
        }}
      />
      <p class="note">
        Each day, {showCost(coinsPerDay, coin)} is shared among all players by their points, up to{" "}
        {showCost(maxCoinsPerPoint, coin)} for each point. This day ends on {showDate(today.end)}. You can then claim
        the coins, or let your next battle collect them.
      </p>
      {waiting > 0n && <ClaimList claims={coinClaims(waiting, coin)} />}
    </Panel>
  );
}
