import type { Deployment } from "../../../../src/core/formats";
import { useSession } from "../../chain/session";
import { href } from "../../lib/route";

const LEADS = {
  league: ["The league", "is ranked, and finds you a foe at once."],
  tournaments: ["Tournaments and duels", "keep the decks secret, and can have a stake."],
};

/** Explains that arena battles are friendly, and links to the modes that have ratings or stakes. */
export function FriendlyPlayNote() {
  const deployment = useSession().network.deployment as Deployment;
  const modes = (["league", "tournaments"] as const).filter((mode) => deployment[mode]);
  return (
    <p class="note">
      The player who accepts a challenge can see the challenger's deck first, so arena battles have no stake and no
      rating.
      {modes.map((mode) => (
        <span key={mode}>
          {" "}
          <a href={href(mode)}>{LEADS[mode][0]}</a> {LEADS[mode][1]}
        </span>
      ))}
    </p>
  );
}
