import type { Deployment } from "../../../core/formats";

/** What anyone should be told before they stake on a deck in the arena. */
export const PUBLIC_DECK_WARNING =
  "Your deck is public, so your opponent can choose a deck that beats it before accepting. Almost every deck has such an answer.";

/** The modes of a deployment in which nobody chooses a deck while knowing the one that it will meet. */
export function fairModesOf(deployment: Deployment): ("league" | "tournaments")[] {
  return (["league", "tournaments"] as const).filter((mode) =>
    Object.entries(deployment).some(([name, part]) => name === mode && part),
  );
}
