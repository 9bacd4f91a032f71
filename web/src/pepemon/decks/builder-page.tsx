import { MAX_DECK_SIZE, MIN_DECK_SIZE } from "../../../../src/engine";
import { readPepemonCardsOf } from "../../../../src/sdk";
import { useAddress, useReadAfterSending, useReadOnce, useSession } from "../../chain/session";
import { countOf } from "../../lib/format";
import { Icon } from "../../ui/icon";
import { Page, Panel } from "../../ui/layout";
import { Loaded, Problem } from "../../ui/status";
import type { Listed } from "../card";
import { contenderOf, isAction, STARTERS } from "../contenders";
import { tally } from "../deck-code";
import { DeckContents } from "../deck-contents";
import { DesignShelf } from "./design-shelf";
import { startPractice } from "../practice/practice-page";
import { readSavedDeck, SaveDeck, type SavedDeck } from "./save-deck";
import { Templates } from "./templates";
import { useCatalogue } from "../use-catalogue";
import { useDraft } from "./use-draft";
import { overallRate, useWinRates, WinRates } from "./win-rates";

function Builder({ catalogue, saved, template = "" }: { catalogue: Listed[]; saved?: SavedDeck; template?: string }) {
  const address = useAddress();
  const canSave = useSession().network.connection?.deployment.pepemon !== undefined;
  const owned = useReadAfterSending(
    async (chain) =>
      address ? tally((await readPepemonCardsOf(chain, address)).map(({ designId }) => designId)) : undefined,
    [address],
  ).value;
  // With its cards in the key, a deck does not get the draft of another deployment's deck of the same number.
  const key = saved ? `version/${saved.versionId}/${saved.code}` : template || "new";
  const draft = useDraft(catalogue, key, saved ?? { code: template, name: "" });
  const size = draft.designs.filter(isAction).length;
  const contender = contenderOf("", draft.designs);
  const deck = size >= MIN_DECK_SIZE ? contender : undefined;
  const rates = useWinRates(deck, draft.code);
  const lack = contender ? `Add ${countOf(MIN_DECK_SIZE - size, "more action card")}` : "Choose a Pepemon";
  const spar = () => startPractice(draft.code, STARTERS[Math.floor(Math.random() * STARTERS.length)].name);

  const templates = <Templates catalogue={catalogue} draft={draft} deck={deck} />;
  if (!draft.isReadable) {
    return (
      <>
        {templates}
        <Problem text="This deck does not fit the cards that the page knows. Connect to its chain, or start over." />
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
          {deck ? <WinRates task={rates} /> : <p>{lack} to see how often it wins.</p>}
          {canSave && (
            <SaveDeck
              draft={draft}
              deck={deck}
              owned={owned}
              replaces={saved?.owner === address ? saved?.id : undefined}
            />
          )}
          {deck && (
            <button onClick={spar}>
              <Icon name="sword" /> Watch it fight
            </button>
          )}
          <DeckContents designs={draft.designs} />
        </Panel>
        <DesignShelf catalogue={catalogue} draft={draft} owned={owned} />
      </div>
    </>
  );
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
