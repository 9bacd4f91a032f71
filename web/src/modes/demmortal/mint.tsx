import type { DemmortalCollection } from "../../../../src/modes/demmortal/sdk";
import { useRead } from "../../chain/use-read";
import { countOf, showCost, showNumber } from "../../lib/format";
import { Countdown } from "../../ui/countdown";
import { Facts, Meter, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Loaded } from "../../ui/status";
import { MintForm } from "./mint-form";
import { Phases } from "./phases";
import { EDITION } from "./reads";

export function Mint({ collection }: { collection: DemmortalCollection }) {
  const { price, maxPerMint, minted, deadline, treasuryBps } = collection;
  return (
    <Panel title="Mint" icon="gem">
      <p>Cards are sold unrevealed. Each gets its guild and traits at random after the sale closes.</p>
      <Loaded task={useRead(EDITION)}>
        {(edition) => (
          <>
            <Meter value={minted} max={edition.size} label="Cards sold" />
            <Facts
              facts={{
                Sold: `${showNumber(minted)} of ${showNumber(edition.size)}`,
                ...(edition.phasedSale === null && { Price: showCost(price) }),
                "To the treasury": `${treasuryBps / 100}%`,
                "Closes in": <Countdown to={deadline} after="Closed" />,
              }}
            />
            {edition.reserve && (
              <p class="note">
                The team's reserve is the first {countOf(edition.reserve.cards, "card")}, minted to{" "}
                <Address address={edition.reserve.to} />. They get random traits at the reveal, like all other cards.
              </p>
            )}
            {edition.phasedSale === null ? (
              <MintForm price={price} most={Math.min(maxPerMint, edition.size - minted)} />
            ) : (
              <Phases edition={edition} most={Math.min(maxPerMint, edition.size - minted)} />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
