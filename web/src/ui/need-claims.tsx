import type { Need } from "../../../src/core/sdk";
import { showDate } from "../lib/format";
import type { Claim } from "../mode";

const LABELS = { open: "Open your deck", invitation: "See the invitation", settle: "Go to the game" };

/**
 * Turns the SDK's `Need`s into To do items. Money to collect is left out, since each mode has its own button for that.
 */
export function needClaims(needs: readonly Need[]): Claim[] {
  return needs.flatMap(({ id, kind, text, deadline, route }) => {
    if (kind === "collect") return [];
    const detail = deadline === undefined ? "There is no deadline." : `Do it by ${showDate(deadline)}.`;
    return [{ id, title: text, detail, label: LABELS[kind], action: `#/${route}` }];
  });
}
