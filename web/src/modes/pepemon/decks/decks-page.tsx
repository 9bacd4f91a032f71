import { printable } from "../../../../../src/core/formats";
import { deleteDeck, type PlayerDeck, readCardLabel } from "../../../../../src/modes/pepemon/sdk";
import { useRead } from "../../../chain/use-read";
import { countOf } from "../../../lib/format";
import { href } from "../../../lib/route";
import { NeedsAccount, NeedsChain } from "../../../ui/guards";
import { Icon } from "../../../ui/icon";
import { Page } from "../../../ui/layout";
import { UserText } from "../../../ui/names";
import { SendButton } from "../../../ui/send-button";
import { Empty, Loaded, Problem } from "../../../ui/status";
import { PepemonFace } from "../card";
import { pepemon as game } from "../game";
import { DeckLegality } from "../legality";
import { decksOf, versionOf } from "../reads";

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
              <DeckLegality deck={designs} />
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
          <Empty>
            <p>
              You have saved no deck yet. Your cards are in <a href={href("collection")}>your collection</a>.
            </p>
          </Empty>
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

export function DecksPage() {
  const build = (
    <a class="button primary" href={href("builder")}>
      <Icon name="plus" /> Build a deck
    </a>
  );
  return (
    <Page title="Decks" lead="Cards stay in your wallet, and one card may be in several decks." actions={build}>
      <NeedsChain game={game}>
        <NeedsAccount purpose="see your decks">{(address) => <MyDecks address={address} />}</NeedsAccount>
      </NeedsChain>
    </Page>
  );
}
