import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Listing } from "../../../../src/modes/market/sdk";
import { useRead } from "../../chain/use-read";
import { Empty, Loaded } from "../../ui/status";
import { listingsFor, type Search } from "./reads";

const PAGE = 24;

interface ResultsProps {
  search: Search;
  empty: string;
  children(listings: Listing[]): ComponentChildren;
}

/** The listings that a search finds, a page at a time. The last ones stay on screen while the next are read. */
export function Results({ search, empty, children }: ResultsProps) {
  const [count, setCount] = useState(PAGE);
  // One more than is shown tells whether there are more.
  const task = useRead(listingsFor(search, count + 1));
  const last = useRef(task.value);
  if (task.value !== undefined || task.problem) last.current = task.value;
  return (
    <Loaded task={{ ...task, value: last.current }} step="Reading the listings">
      {(listings) => (
        <div class="stack" aria-busy={task.value === undefined}>
          {listings.length === 0 ? <Empty>{empty}</Empty> : children(listings.slice(0, count))}
          {listings.length > count && <button onClick={() => setCount(count + PAGE)}>Show more</button>}
        </div>
      )}
    </Loaded>
  );
}

export const PRICE_ORDERS: [string, string][] = [
  ["cheapest", "Lowest price"],
  ["dearest", "Highest price"],
];
