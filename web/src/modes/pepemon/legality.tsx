import type { ComponentChildren } from "preact";
import { printable } from "../../../../src/core/formats";
import {
  copiesAllowed,
  type DeckDesigns,
  type Design,
  findNamed,
  illegalCards,
  MAX_DECK_SIZE,
} from "../../../../src/modes/pepemon/engine";
import { capitalised } from "../../lib/format";
import { useSeasonFormat } from "./season";

/** A format's name and its legal designs. */
export interface Rules {
  name: string;
  designs: readonly Design[];
}

/** The most copies of a design that a deck may hold. */
export function limitIn({ designs }: Pick<Rules, "designs">, { name }: Design): number {
  const legal = findNamed(designs, name);
  return legal ? copiesAllowed(legal) : 0;
}

function InSeason({ children }: { children: (format: Rules) => ComponentChildren }) {
  const format = useSeasonFormat().value;
  return format ? <>{children(format)}</> : null;
}

/** Whether a design is legal in `format`, or else in the season's, and how many copies. */
export function CardLegality({ design, format }: { design: Design; format?: Rules }) {
  if (!format) return <InSeason>{(season) => <CardLegality design={design} format={season} />}</InSeason>;
  const [limit, name] = [limitIn(format, design), printable(format.name)];
  if (limit === 0) return <span class="legality bad">Not legal in {name}</span>;
  const isLimited = "action" in design && limit < MAX_DECK_SIZE;
  return (
    <span class="legality good">
      {isLimited ? `Up to ${limit} per deck` : "Legal"} in {name}
    </span>
  );
}

/** Whether a deck is legal in `format`, or else in the season's, and if not, why. */
export function DeckLegality({ deck, format }: { deck: DeckDesigns; format?: Rules }) {
  if (!format) return <InSeason>{(season) => <DeckLegality deck={deck} format={season} />}</InSeason>;
  const [breaches, name] = [illegalCards(deck, format), printable(format.name)];
  if (breaches.length === 0) return <p class="legality good">Legal in {name}</p>;
  return (
    <details>
      <summary class="legality bad">Not legal in {name}</summary>
      <ul class="note breaches">
        {breaches.map((breach) => (
          <li key={breach}>{capitalised(printable(breach))}.</li>
        ))}
      </ul>
    </details>
  );
}
