import type { Need } from "../../../src/core/sdk";
import { showDate } from "../lib/format";
import type { Claim } from "../mode";

const LABELS = { open: "Open your deck", invitation: "See the invitation", settle: "Go to the game" };

/** A mode's needs as lines of the page's list. Money is left out, since a mode gives that its own button. */
export function needClaims(needs: readonly Need[]): Claim[] {
  return needs.flatMap(({ id, kind, text, deadline, route }) => {
    if (kind === "collect") return [];
    const detail = deadline === undefined ? "It can wait." : `Do it by ${showDate(deadline)}.`;
    return [{ id, title: text, detail, label: LABELS[kind], action: `#/${route}` }];
  });
}
