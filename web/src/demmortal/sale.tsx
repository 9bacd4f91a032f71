import { useState } from "preact/hooks";
import { COLLECTION_SIZE } from "../../../src/engine";
import {
  commitReveal,
  completeReveal,
  type Connection,
  type DemmortalCollection,
  describeCollectionPhase,
  mintDemmortalCards,
} from "../../../src/sdk";
import { ifValid, typedNumber } from "../lib/typed";
import { capitalised, countOf, showEth, showNumber } from "../lib/format";
import { Countdown } from "../ui/countdown";
import { Form, TextField } from "../ui/forms";
import { Facts, Meter, Panel } from "../ui/layout";
import { SeedWait } from "../ui/seed-wait";
import { SendButton } from "../ui/send-button";

function Mint({ price, maxPerMint, minted, deadline, treasuryBps }: DemmortalCollection) {
  const [quantity, setQuantity] = useState("1");
  const typed = () => typedNumber(quantity, "the number of cards");
  const count = ifValid(typed);
  async function mint(chain: Connection) {
    const { ids, paid } = await mintDemmortalCards(chain, typed());
    setQuantity("");
    return `You minted ${countOf(ids.length, "card")} for ${showEth(paid)}.`;
  }
  return (
    <Panel title="Mint" icon="gem">
      <p>Cards are sold blind. Their guilds and traits are dealt when the sale has closed.</p>
      <Meter value={minted} max={COLLECTION_SIZE} label="Cards sold" />
      <Facts
        facts={{
          Sold: `${showNumber(minted)} of ${showNumber(COLLECTION_SIZE)}`,
          Price: showEth(price),
          "To the treasury": `${treasuryBps / 100}%`,
          "Closes in": <Countdown to={deadline} after="Closed" />,
        }}
      />
      <Form>
        <TextField label={`Cards, up to ${maxPerMint}`} inputMode="numeric" value={quantity} onChange={setQuantity} />
        <SendButton id="mint" action={mint}>
          Mint{count && ` for ${showEth(price * BigInt(count))}`}
        </SendButton>
      </Form>
    </Panel>
  );
}

const announce = (chain: Connection) => commitReveal(chain).then(() => "The reveal's seed is announced.");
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
        <SeedWait ticket={revealTicket}>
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
  return collection.phase === "sale" ? <Mint {...collection} /> : <Reveal {...collection} />;
}
