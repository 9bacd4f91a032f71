import { luckText, otherSeat, type Pair, type Seat } from "../../../../src/modes/pepemon/engine";
import { useAddress } from "../../chain/session";
import { showNumber, showPercent } from "../../lib/format";
import { href } from "../../lib/route";
import { Panel } from "../../ui/layout";
import { UserText } from "../../ui/names";
import { Loaded } from "../../ui/status";
import type { Contender } from "./contenders";
import { codeOf } from "./deck-code";
import { BATTLES_PER_FOE, useWinRates } from "./decks/win-rates";
import { useCatalogue } from "./use-catalogue";
import { holdsDesigns } from "./use-starters";

/**
 * How often the visitor's deck, or else the left one, wins this matchup.
 * @param winner Missing until the replay has shown it.
 */
export function Matchup({ contenders, winner }: { contenders: Pair<Contender>; winner?: Seat }) {
  const address = useAddress();
  const seat = address !== undefined && contenders[1].player === address && contenders[0].player !== address ? 1 : 0;
  const [own, foe] = [contenders[seat], contenders[otherSeat(seat)]];
  const rates = useWinRates(own, [foe]);
  // A proof file may come from a game with other cards, which the builder would mistake.
  const catalogue = useCatalogue().value;
  const canCoach = catalogue && contenders.every(({ pepemon, cards }) => holdsDesigns(catalogue, [pepemon, ...cards]));
  return (
    <Panel title="Luck or deck?">
      <Loaded task={rates} step="Simulating this matchup">
        {([{ winRate, low, high }]) => (
          <>
            <p class="rate">
              <b>{showPercent(winRate)}</b>
              <span>
                of {showNumber(BATTLES_PER_FOE)} battles against <UserText text={foe.name} /> go to{" "}
                <UserText text={own.name} /> ({showPercent(low)} to {showPercent(high)}).
              </span>
            </p>
            {winner !== undefined && <p>{luckText(winRate, winner === seat)}</p>}
          </>
        )}
      </Loaded>
      {canCoach && (
        <div class="row">
          <a class="button" href={href("builder", codeOf(own), codeOf(foe))}>
            Ask the coach about this foe
          </a>
        </div>
      )}
    </Panel>
  );
}
