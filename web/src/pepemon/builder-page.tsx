import { deckDesignIds, deckListOf, FIRST_SET, MAX_DECK_SIZE, MIN_DECK_SIZE, type DeckList } from "../../../src/engine";
import {
  type Connection,
  deckListFormat,
  deckListLines,
  type PlayerDeck,
  readDeck,
  readDeckVersion,
  readPepemonCardsOf,
} from "../../../src/sdk";
import { useAddress, useReadAfterSending, useReadOnce, useSession } from "../chain/session";
import { download, readFile } from "../lib/files";
import { useAttempt } from "../lib/use-attempt";
import { countOf } from "../lib/words";
import { FileButton, SelectField } from "../ui/forms";
import { Icon } from "../ui/icon";
import { Page, Panel } from "../ui/layout";
import { Loaded, Problem } from "../ui/status";
import type { Listed } from "./card";
import { type Contender, contenderOf, isAction, STARTERS } from "./contenders";
import { deckCode, tally } from "./deck-code";
import { DeckContents } from "./deck-list";
import { DesignShelf } from "./design-shelf";
import { startPractice } from "./practice-page";
import { SaveDeck } from "./save-deck";
import { useCatalogue } from "./use-catalogue";
import { type Draft, useDraft } from "./use-draft";
import { overallRate, useWinRates, WinRates } from "./win-rates";

type SavedDeck = PlayerDeck & { designIds: number[] };

function Templates({ catalogue, draft, deck }: { catalogue: Listed[]; draft: Draft; deck?: Contender }) {
  const { attempt, problem } = useAttempt();
  const take = (list: DeckList) => draft.replace(deckDesignIds(list, catalogue).map((id) => catalogue[id - 1]));
  const startFrom = (name: string) => {
    const starter = FIRST_SET.starters.find((known) => known.name === name);
    return attempt(() => (starter ? take(starter) : draft.replace([])));
  };
  const options = [["", "Choose…"], ...STARTERS.map(({ name }) => [name, name]), ["empty", "An empty deck"]] as [
    string,
    string,
  ][];
  return (
    <>
      <div class="form templates">
        <SelectField label="Start over from" value="" onChange={startFrom} options={options} />
        <FileButton
          label="Import a list"
          onFile={(file) => attempt(() => readFile(deckListFormat(catalogue), file).then(take))}
        />
        {deck && (
          <button onClick={() => download("deck.txt", `${deckListLines(deckListOf(deck)).join("\n")}\n`)}>
            Export
          </button>
        )}
      </div>
      <Problem text={problem} />
    </>
  );
}

function Builder({ catalogue, saved, template = "" }: { catalogue: Listed[]; saved?: SavedDeck; template?: string }) {
  const address = useAddress();
  const canSave = useSession().network.connection?.deployment.pepemon !== undefined;
  const held = useReadAfterSending(
    async (chain) => (address ? readPepemonCardsOf(chain, address) : undefined),
    [address],
  ).value;
  const original = saved ? deckCode(saved.designIds) : template;
  const draft = useDraft(catalogue, saved ? `version/${saved.versionId}` : template || "new", original);
  const size = draft.designs.filter(isAction).length;
  const contender = contenderOf("", draft.designs);
  const deck = size >= MIN_DECK_SIZE ? contender : undefined;
  const rates = useWinRates(deck, draft.code);
  const lack = contender ? `Add ${countOf(MIN_DECK_SIZE - size, "more action card")}` : "Choose a Pepemon";
  const spar = () => startPractice(draft.code, STARTERS[Math.floor(Math.random() * STARTERS.length)].name);

  return (
    <>
      <Templates catalogue={catalogue} draft={draft} deck={deck} />
      <p class="deck-summary" aria-hidden="true">
        {countOf(size, "card")} · {!deck ? lack : rates.value ? `${overallRate(rates.value)} wins` : "fighting…"}
      </p>
      <div class="builder">
        <Panel title="Your deck" class="builder-side" aside={<span class="pill">{countOf(size, "action card")}</span>}>
          {deck ? <WinRates task={rates} /> : <p>{lack} to see how often it wins.</p>}
          {canSave && (
            <SaveDeck deck={deck} held={held} saved={saved && { ...saved, changed: draft.code !== original }} />
          )}
          {deck && (
            <button onClick={spar}>
              <Icon name="sword" /> Watch it fight
            </button>
          )}
          <DeckContents designs={draft.designs} />
        </Panel>
        <DesignShelf catalogue={catalogue} draft={draft} owned={held && tally(held.map(({ designId }) => designId))} />
      </div>
    </>
  );
}

async function readSavedDeck(chain: Connection, id: number): Promise<SavedDeck> {
  const deck = await readDeck(chain, id);
  const { pepemon, cards } = await readDeckVersion(chain, deck.versionId);
  return { ...deck, designIds: [pepemon, ...cards].map(({ designId }) => designId) };
}

function SavedBuilder({ id, catalogue }: { id: number; catalogue: Listed[] }) {
  const task = useReadOnce((chain) => readSavedDeck(chain, id), [id]);
  return <Loaded task={task}>{(saved) => <Builder catalogue={catalogue} saved={saved} />}</Loaded>;
}

/** Edits the saved deck `id`, or starts from the deck code `template`, or else goes on with the last draft. */
export function BuilderPage({ id, template }: { id?: number; template?: string }) {
  const task = useCatalogue();
  return (
    <Page
      title="Deck builder"
      lead={`One Pepemon, and ${MIN_DECK_SIZE} to ${MAX_DECK_SIZE} action cards. Try any card; you need to own it only to save.`}
    >
      <Loaded task={task}>
        {(catalogue) =>
          id === undefined ? (
            <Builder catalogue={catalogue} template={template} />
          ) : (
            <SavedBuilder id={id} catalogue={catalogue} />
          )
        }
      </Loaded>
    </Page>
  );
}
