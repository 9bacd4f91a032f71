import { type Deployment, printable } from "../../../../../src/core/formats";
import { earlierDraftOrigin } from "../../../../../src/earlier/browser-drafts";
import { countOwned, illegalCards, MAX_DECK_SIZE, MIN_DECK_SIZE } from "../../../../../src/modes/pepemon/engine";
import { useCreature } from "../../../chain/brand";
import { useAddress, useSession } from "../../../chain/session";
import { storageKeyOf } from "../../../chain/use-network";
import { useRead } from "../../../chain/use-read";
import { countOf } from "../../../lib/format";
import { useVisitState } from "../../../lib/route";
import { SelectField } from "../../../ui/forms";
import { Icon } from "../../../ui/icon";
import { Page, Panel } from "../../../ui/layout";
import { Loaded, Problem } from "../../../ui/status";
import { type CardPool, useCardPool } from "../card-pool";
import { type Contender, contenderOf, isAction } from "../contenders";
import { codeOf, tally } from "../deck-code";
import { DeckContents } from "../deck-contents";
import { DeckLegality } from "../legality";
import { startPractice } from "../practice/start";
import { cardsOf, deckOf, type SavedDeck } from "../reads";
import { deckInCode } from "../use-starters";
import { AutoBuild } from "./auto-build";
import { Coach } from "./coach";
import { DesignShelf } from "./design-shelf";
import { OtherDrafts, UnsavedChanges } from "./draft-status";
import { NEW_DECK } from "./draft-store";
import { SaveDeck } from "./save-deck";
import { Templates } from "./templates";
import { type Original, useDraft } from "./use-draft";
import { overallRate, useWinRates, WinRates } from "./win-rates";

interface BuilderProps {
  pool: CardPool;
  original: Original;
  saved?: SavedDeck;
  /** The deck code of a foe to be coached against. */
  foe?: string;
}

/** It starts as the season's. A deck that the season forbids opens in Open, so that it can be edited and coached. */
function useFormat({ catalogue, formats, season }: CardPool, original: Original) {
  const deck = deckInCode("", original.code, catalogue);
  const isOpenDeck = deck !== undefined && illegalCards(deck, season).length > 0;
  const [key, choose] = useVisitState("format", isOpenDeck ? formats[0].key : "");
  return [formats.find((format) => format.key === key) ?? season, choose] as const;
}

function foeOf({ starters, house, catalogue }: CardPool, code: string): Contender | undefined {
  const deck = deckInCode("", code, catalogue);
  const known = [...starters, ...house].find((named) => codeOf(named) === code);
  return deck && { ...deck, name: known?.name ?? `Your foe, ${printable(deck.pepemon.name)}` };
}

function Builder({ pool, original, saved, foe }: BuilderProps) {
  const creature = useCreature();
  const { catalogue, starters, house, formats, season } = pool;
  const address = useAddress();
  const canSave = useSession().network.link?.connection.deployment.pepemon !== undefined && !pool.isFallback;
  const held = useRead(address && canSave ? cardsOf(address) : undefined).value;
  const owned = held && tally(held.map(({ designId }) => designId));
  const stock = held && countOwned(held.map(({ design }) => design));
  const draft = useDraft(catalogue, original);
  const size = draft.designs.filter(isAction).length;
  const contender = contenderOf("", draft.designs);
  const deck = size >= MIN_DECK_SIZE ? contender : undefined;
  const [format, chooseFormat] = useFormat(pool, original);
  const { foes } = format;
  const isLegal = deck !== undefined && illegalCards(deck, format).length === 0;
  const rates = useWinRates(deck, foes);
  const lack = contender ? `Add ${countOf(MIN_DECK_SIZE - size, "more action card")}` : `Choose your ${creature.one}`;
  const spar = () => startPractice(draft.code, foes[Math.floor(Math.random() * foes.length)].side);

  const templates = (
    <>
      {pool.isFallback && (
        <p class="notice">
          The chain cannot be read, so the cards and formats here may differ from this game's. Your draft is kept, and
          you can save it once the chain is back.
        </p>
      )}
      <OtherDrafts catalogue={catalogue} draft={draft} />
      <Templates catalogue={catalogue} starters={[...starters, ...house]} draft={draft} deck={deck}>
        {formats.length > 1 && (
          <SelectField
            label="Format"
            value={format.key}
            onChange={chooseFormat}
            options={formats.map(({ key, name }) => [key, name])}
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
        <Problem text="This deck has cards that the page does not know, or is not a valid deck. Connect to its chain, or start over." />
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
          {stock && <AutoBuild key={`${address} ${format.key}`} owned={stock} {...{ catalogue, draft, format }} />}
          {deck ? <WinRates key={format.key} task={rates} foes={foes} /> : <p>{lack} to see how often it wins.</p>}
          {contender &&
            [...new Set([format, season])].map((rules) => (
              <DeckLegality key={rules.key} deck={contender} format={rules} />
            ))}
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
            key={format.key}
            deck={isLegal ? deck : undefined}
            foe={foe === undefined ? undefined : foeOf(pool, foe)}
            owned={stock}
            {...{ catalogue, draft, format }}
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
export function BuilderPage({ id, template, foe }: { id?: number; template?: string; foe?: string }) {
  const creature = useCreature();
  const task = useCardPool();
  return (
    <Page
      title="Deck builder"
      lead={`One ${creature.one}, and ${MIN_DECK_SIZE} to ${MAX_DECK_SIZE} action cards. Try any card; you need to own it only to save.`}
    >
      <Loaded task={task}>
        {(pool) =>
          id === undefined ? (
            <Builder
              pool={pool}
              foe={foe}
              original={{ code: template ?? "", name: "", origins: [template ?? NEW_DECK] }}
            />
          ) : (
            <SavedBuilder id={id} pool={pool} />
          )
        }
      </Loaded>
    </Page>
  );
}
