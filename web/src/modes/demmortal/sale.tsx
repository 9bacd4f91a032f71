import type { Connection } from "../../../../src/core/sdk";
import {
  commitReveal,
  completeReveal,
  type DemmortalCollection,
  describeCollectionPhase,
} from "../../../../src/modes/demmortal/sdk";
import { capitalised } from "../../lib/format";
import { Meter, Panel } from "../../ui/layout";
import { SeedWait } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Mint } from "./mint";

const announce = (chain: Connection) =>
  commitReveal(chain).then(() => "The reveal is announced. The cards can be revealed once its seed is ready.");
const deal = (chain: Connection) => completeReveal(chain).then(() => "The cards are revealed.");

function Reveal({ phase, minted, dealt, revealTicket }: DemmortalCollection) {
  const announceButton = (
    <SendButton id="announce reveal" action={announce}>
      Announce the reveal
    </SendButton>
  );
  return (
    <Panel title="The reveal" icon="gem">
      <p>{capitalised(describeCollectionPhase(phase))}.</p>
      {phase === "closed" && announceButton}
      {dealt > 0 && <Meter value={dealt} max={minted} label="Cards dealt" />}
      {revealTicket !== null && (
        <SeedWait game="demmortal" ticket={revealTicket}>
          {(seed) =>
            seed === "ready" ? (
              <SendButton id="reveal" action={deal}>
                Reveal the cards
              </SendButton>
            ) : (
              announceButton
            )
          }
        </SeedWait>
      )}
    </Panel>
  );
}

/** The mint, then the reveal, then nothing. */
export function Sale({ collection }: { collection: DemmortalCollection }) {
  if (collection.phase === "revealed") return null;
  return collection.phase === "sale" ? <Mint collection={collection} /> : <Reveal {...collection} />;
}
