import { printable } from "../../../../../src/core/formats";
import { deleteDeck, type PlayerDeck, readCardLabel } from "../../../../../src/modes/pepemon/sdk";
import { useRead } from "../../../chain/use-read";
import { countOf } from "../../../lib/format";
import { href } from "../../../lib/route";
import { NeedsAccount, NeedsChain } from "../../../ui/guards";
import { Icon } from "../../../ui/icon";
import { Page, Panel } from "../../../ui/layout";
import { UserText } from "../../../ui/names";
import { SendButton } from "../../../ui/send-button";
import { Empty, Loaded, Problem } from "../../../ui/status";
import { PepemonFace } from "../card";
import { tally } from "../deck-code";
import { pepemon as game } from "../game";
import { cardsOf, decksOf, versionOf } from "../reads";

function LostCard({ cardId }: { cardId: number }) {
  const label =
    useRead({ key: ["card label", cardId], read: (chain) => readCardLabel(chain, cardId) }).value ?? `card ${cardId}`;
  return <Problem text={`It cannot play, because you no longer hold ${printable(label)}.`} />;
}

function DeckTile({ deck: { id, name, versionId, missingCardId } }: { deck: PlayerDeck }) {
  const task = useRead(versionOf(versionId));
  const confirm = {
    title: "Delete this deck?",
    warning: `The cards of ${printable(name)} stay in your wallet.`,
    answer: "Delete it",
  };
  return (
    <li class="panel">
      <Loaded task={task}>
        {({ pepemon, cards, designs }) => (
          <div class="deck-tile">
            <PepemonFace design={{ ...designs.pepemon, id: pepemon.designId }} />
            <div class="stack">
              <h2>
                <UserText text={name} />
              </h2>
              <p class="note">
                <UserText text={designs.pepemon.name} /> and {countOf(cards.length, "action card")}
              </p>
              <div class="row">
                <a class="button" href={href("decks", id)}>
                  Edit
                </a>
                <SendButton
                  id={`delete deck ${id}`}
                  look="danger"
                  confirm={confirm}
                  action={(chain) => deleteDeck(chain, id).then(() => "The deck is deleted.")}
                >
                  Delete
                </SendButton>
              </div>
            </div>
          </div>
        )}
      </Loaded>
      {missingCardId !== null && <LostCard cardId={missingCardId} />}
    </li>
  );
}

function MyDecks({ address }: { address: string }) {
  return (
    <Loaded task={useRead(decksOf(address))}>
      {(decks) =>
        decks.length === 0 ? (
          <Empty>You have saved no deck yet.</Empty>
        ) : (
          <ul class="columns filled" aria-label="Saved decks">
            {decks.map((deck) => (
              <DeckTile key={deck.id} deck={deck} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Collection({ address }: { address: string }) {
  const task = useRead(cardsOf(address));
  const cards = task.value ?? [];
  const designs = new Map(cards.map(({ designId, design }) => [designId, { ...design, id: designId }]));
  const counts = tally(cards.map(({ designId }) => designId));
  return (
    <Panel title="Your collection" aside={task.value && <span class="pill">{countOf(cards.length, "card")}</span>}>
      <Loaded task={task}>
        {() =>
          cards.length === 0 ? (
            <Empty>
              <p>
                You hold no cards yet. A starter kit from <a href={href("shop")}>the shop</a> is a whole deck.
              </p>
            </Empty>
          ) : (
            <ul class="cards">
              {[...designs.values()]
                .sort((a, b) => a.id - b.id)
                .map((design) => (
                  <li key={design.id}>
                    <PepemonFace design={design} />
                    <span class="tag">×{counts.get(design.id)}</span>
                  </li>
                ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function DecksPage() {
  const build = (
    <a class="button primary" href={href("builder")}>
      <Icon name="plus" /> Build a deck
    </a>
  );
  return (
    <Page title="Decks" lead="Cards stay in your wallet, and one card may be in several decks." actions={build}>
      <NeedsChain game={game}>
        <NeedsAccount purpose="see your decks and cards">
          {(address) => (
            <>
              <MyDecks address={address} />
              <Collection address={address} />
            </>
          )}
        </NeedsAccount>
      </NeedsChain>
    </Page>
  );
}
