import type { Deployment } from "../../../../src/core/formats";
import { fairModesOf } from "../../../../src/modes/arena/sdk";
import { useSession } from "../../chain/session";
import { href } from "../../lib/route";

const LEADS = {
  league: ["The league", "is ranked, and has no waiting."],
  tournaments: ["Tournaments and duels", "play sealed decks for a stake."],
};

/** Says what the arena is not, and where that is. */
export function OpenPlay() {
  const modes = fairModesOf(useSession().network.deployment as Deployment);
  return (
    <p class="note">
      This is open play: decks are public, so whoever joins last can pick an answer to the other's.
      {modes.map((mode) => (
        <span key={mode}>
          {" "}
          <a href={href(mode)}>{LEADS[mode][0]}</a> {LEADS[mode][1]}
        </span>
      ))}
    </p>
  );
}
