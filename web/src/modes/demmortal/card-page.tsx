import type { Connection } from "../../../../src/core/sdk";
import {
  ABILITY_NAMES,
  cardOdds,
  type DemmortalCard,
  GUILD_NAMES,
  nextGuild,
} from "../../../../src/modes/demmortal/engine";
import { burnDemmortalCard, type DemmortalCollection, type DemmortalToken } from "../../../../src/modes/demmortal/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { allOf } from "../../lib/use-task";
import { CopyLink } from "../../ui/copy-link";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SendButton } from "../../ui/send-button";
import { SendCards } from "../../ui/send-cards";
import { Slot } from "../../ui/slot";
import { Empty, Loaded } from "../../ui/status";
import { DemmortalFace } from "./card";
import { GUILD_ABILITIES } from "./guild-abilities";
import { useLostPieces } from "./lost-pieces";
import { cardOf, COLLECTION } from "./reads";
import { Upgrade } from "./upgrade";
import { showChance, showOdds, useSimulation } from "./use-odds";

function traitsOf(card: DemmortalCard) {
  return card.guild === "god"
    ? {}
    : { Ability: ABILITY_NAMES[card.ability], Power: card.power, "C#": card.c, "M#": card.m };
}

function CardChances({ id, collection }: { id: number; collection: DemmortalCollection }) {
  return (
    <Loaded task={useSimulation(collection)}>
      {(simulation) => {
        // The card and the deck are read apart, so one may know of a burn before the other.
        if (!simulation.cards.some((card) => card.id === id)) return null;
        const odds = cardOdds(simulation, id);
        return (
          <Facts
            facts={{ "Odds (the average is 1×)": showOdds(odds), "Chance in each draw": showChance(odds.share) }}
          />
        );
      }}
    </Loaded>
  );
}

function Burn({ card, potl, holder }: { card: DemmortalCard; potl: number; holder: string }) {
  const { id } = card;
  const pieces = useLostPieces(card, holder);
  async function burn(chain: Connection) {
    await burnDemmortalCard(chain, id);
    return { text: `Card #${id} is burned.`, next: { label: "My cards", href: href("cards"), follow: true } };
  }
  const loss = `The card and its ${potl} POTL are destroyed for good, and you get nothing back. Prizes that it has won stay yours.`;
  const warning = [loss, pieces.warning].map((text) => text && <p key={text}>{text}</p>);
  return (
    <div class="row">
      <SendButton
        id={`burn ${id}`}
        action={burn}
        look="danger"
        confirm={{ title: `Burn card #${id}?`, warning, answer: "Burn it for good", isIncomplete: pieces.isIncomplete }}
      >
        Burn this card
      </SendButton>
    </div>
  );
}

const SENT_ALONG = "Its POTL and unclaimed craft pieces go with it. Prizes that it has won stay yours.";

function Showcase({ token, collection }: { token: DemmortalToken; collection: DemmortalCollection }) {
  const { id, card, potl, holder } = token;
  const isMine = useAddress() === holder;
  if (holder === null) return <Empty>This card is burned.</Empty>;
  return (
    <div class="showcase">
      <DemmortalFace {...token} />
      <div class="stack">
        <Panel title={card ? GUILD_NAMES[card.guild] : "Unrevealed"}>
          <p>{card ? GUILD_ABILITIES[card.guild] : "This card gets its guild and traits at the reveal."}</p>
          <Facts facts={{ ...(card && { ...traitsOf(card), POTL: potl }), Holder: <Address address={holder} /> }} />
          {card && <CardChances id={id} collection={collection} />}
          <Slot name="card" given={{ collection: "demmortal", id, holder }} />
        </Panel>
        {card && nextGuild(card.guild) && (
          <Upgrade card={card} potl={potl} collection={collection} owner={isMine ? holder : undefined} />
        )}
        {isMine && <SendCards collection="demmortal" name={`card #${id}`} cardIds={[id]} lossOf={() => SENT_ALONG} />}
        {card && isMine && <Burn card={card} potl={potl} holder={holder} />}
      </div>
    </div>
  );
}

export function CardPage({ id }: { id: number }) {
  const task = allOf([useRead(cardOf(id)), useRead(COLLECTION)], (token, collection) => ({ token, collection }));
  return (
    <Page title={`Card #${id}`} actions={<CopyLink />}>
      <Loaded task={task}>{(found) => <Showcase {...found} />}</Loaded>
    </Page>
  );
}
