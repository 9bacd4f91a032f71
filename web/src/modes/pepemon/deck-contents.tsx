import type { Design } from "../../../../src/modes/pepemon/engine";
import { UserText } from "../../ui/names";
import { tally } from "./deck-code";

export function DeckContents({ designs }: { designs: readonly Design[] }) {
  const pepemonFirst = designs.toSorted((a, b) => Number("action" in a) - Number("action" in b));
  return (
    <ul class="deck-list">
      {[...tally(pepemonFirst.map(({ name }) => name))].map(([name, count]) => (
        <li key={name}>
          <b>{count}×</b> <UserText text={name} />
        </li>
      ))}
    </ul>
  );
}
