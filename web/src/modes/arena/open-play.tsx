import type { Deployment } from "../../../../src/core/formats";
import { useSession } from "../../chain/session";
import { href } from "../../lib/route";

const LEADS = {
  league: ["The league", "is ranked, and has no waiting."],
  tournaments: ["Tournaments and duels", "play sealed decks for a stake."],
};

/** Says what the arena is not, and where that is. */
export function OpenPlay() {
  const deployment = useSession().network.deployment as Deployment;
  const modes = (["league", "tournaments"] as const).filter((mode) => deployment[mode]);
  return (
    <p class="note">
      Whoever accepts a challenge has seen the other deck, so these battles have no stake and no rating.
      {modes.map((mode) => (
        <span key={mode}>
          {" "}
          <a href={href(mode)}>{LEADS[mode][0]}</a> {LEADS[mode][1]}
        </span>
      ))}
    </p>
  );
}
