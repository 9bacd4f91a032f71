import { type Deployment, printable } from "../../../../../src/core/formats";
import { earlierDraftOrigin } from "../../../../../src/earlier/browser-drafts";
import { illegalCards, MAX_DECK_SIZE, MIN_DECK_SIZE } from "../../../../../src/modes/pepemon/engine";
import { useAddress, useSession } from "../../../chain/session";
import { storageKeyOf } from "../../../chain/use-network";
import { useRead } from "../../../chain/use-read";
import { capitalised, countOf } from "../../../lib/format";
import { useRemembered } from "../../../lib/storage";
import { SelectField } from "../../../ui/forms";
import { Icon } from "../../../ui/icon";
import { Page, Panel } from "../../../ui/layout";
import { Loaded, Problem } from "../../../ui/status";
import { contenderOf, isAction } from "../contenders";
import { tally } from "../deck-code";
import { DeckContents } from "../deck-contents";
import { startPractice } from "../practice/start";
import { cardsOf, deckOf, type SavedDeck } from "../reads";
import { Coach } from "./coach";
import { DesignShelf } from "./design-shelf";
import { OtherDrafts, UnsavedChanges } from "./draft-status";
import { NEW_DECK } from "./draft-store";
import { type CardPool, useCardPool } from "./formats";
import { SaveDeck } from "./save-deck";
import { Templates } from "./templates";
import { type Original, useDraft } from "./use-draft";
import { overallRate, useWinRates, WinRates } from "./win-rates";

function Builder({ pool, original, saved }: { pool: CardPool; original: Original; saved?: SavedDeck }) {
  const { catalogue, starters, formats } = pool;
  const address = useAddress();
  const canSave = useSession().network.link?.connection.deployment.pepemon !== undefined;
  const held = useRead(address && canSave ? cardsOf(address) : undefined).value;
  const owned = held && tally(held.map(({ designId }) => designId));
  const draft = useDraft(catalogue, original);
  const size = draft.designs.filter(isAction).length;
  const contender = contenderOf("", draft.designs);
  const deck = size >= MIN_DECK_SIZE ? contender : undefined;
  const [formatName, chooseFormat] = useRemembered("format", formats[0].name);
  const format = formats.find(({ name }) => name === formatName) ?? formats[0];
  const { foes } = format;
  const breaches = contender ? illegalCards(contender, format) : [];
  const rates = useWinRates(deck, foes);
  const lack = contender ? `Add ${countOf(MIN_DECK_SIZE - size, "more action card")}` : "Choose a Pepemon";
  const spar = () => startPractice(draft.code, foes[Math.floor(Math.random() * foes.length)].side);

  const templates = (
    <>
      <OtherDrafts catalogue={catalogue} draft={draft} />
      <Templates catalogue={catalogue} starters={starters} draft={draft} deck={deck}>
        {formats.length > 1 && (
          <SelectField
            label="Format"
            value={format.name}
            onChange={chooseFormat}
            options={formats.map(({ name, title }) => [name, title])}
          />
        )}
      </Templates>
    </>
  );
  const unsaved = <UnsavedChanges catalogue={catalogue} draft={draft} />;
  if (!draft.isReadable) {
    return (
      <>
        {templates}
        <Problem text="This deck does not fit the cards that the page knows. Connect to its chain, or start over." />
        {unsaved}
      </>
    );
  }

  return (
    <>
      {templates}
      <p class="deck-summary" aria-hidden="true">
        {countOf(size, "card")} · {!deck ? lack : rates.value ? `${overallRate(rates.value)} wins` : "fighting…"}
      </p>
      <div class="builder">
        <Panel title="Your deck" class="builder-side" aside={<span class="pill">{countOf(size, "action card")}</span>}>
          {deck ? <WinRates key={format.name} task={rates} foes={foes} /> : <p>{lack} to see how often it wins.</p>}
          {breaches.length > 0 && (
            <details class="notice">
              <summary>It is not legal in {format.title}.</summary>
              <ul class="note">
                {breaches.map((breach) => (
                  <li key={breach}>{capitalised(printable(breach))}.</li>
                ))}
              </ul>
            </details>
          )}
          {canSave && (
            <SaveDeck draft={draft} deck={deck} owned={owned} replaces={saved?.owner === address ? saved : undefined} />
          )}
          {unsaved}
          {deck && (
            <button onClick={spar}>
              <Icon name="sword" /> Watch it fight
            </button>
          )}
          <DeckContents designs={draft.designs} />
        </Panel>
        <div class="stack">
          <Coach
            key={format.name}
            deck={breaches.length === 0 ? deck : undefined}
            {...{ catalogue, draft, format, owned }}
          />
          <DesignShelf catalogue={catalogue} draft={draft} format={format} owned={owned} />
        </div>
      </div>
    </>
  );
}

function SavedBuilder({ id, pool }: { id: number; pool: CardPool }) {
  const deployment = useSession().network.deployment as Deployment;
  const originalOf = ({ code, name, versionId }: SavedDeck) => {
    return { code, name, origins: [`deck/${storageKeyOf(deployment)}/${id}`, earlierDraftOrigin({ versionId, code })] };
  };
  return (
    <Loaded task={useRead(deckOf(id))}>
      {(saved) => <Builder pool={pool} original={originalOf(saved)} saved={saved} />}
    </Loaded>
  );
}

/** Edits the saved deck `id`, or starts from the deck code `template`, or else goes on with the last draft. */
export function BuilderPage({ id, template }: { id?: number; template?: string }) {
  const task = useCardPool();
  return (
    <Page
      title="Deck builder"
      lead={`One Pepemon, and ${MIN_DECK_SIZE} to ${MAX_DECK_SIZE} action cards. Try any card; you need to own it only to save.`}
    >
      <Loaded task={task}>
        {(pool) =>
          id === undefined ? (
            <Builder pool={pool} original={{ code: template ?? "", name: "", origins: [template ?? NEW_DECK] }} />
          ) : (
            <SavedBuilder id={id} pool={pool} />
          )
        }
      </Loaded>
    </Page>
  );
}
