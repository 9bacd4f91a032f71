import { deckListOf, InputError } from "../../../../src/engine";
import {
  type Connection,
  createDeck,
  editDeck,
  type PlayerDeck,
  readDeck,
  readDeckVersion,
  renameDeck,
} from "../../../../src/sdk";
import { href } from "../../lib/route";
import { countOf } from "../../lib/format";
import { Form, TextField } from "../../ui/forms";
import { SendButton } from "../../ui/send-button";
import type { Listed } from "../card";
import type { Contender } from "../contenders";
import { deckCode } from "../deck-code";
import { DeckContents } from "../deck-contents";
import type { Draft } from "./use-draft";

/** A deck on chain, with the deck code of its cards. */
export type SavedDeck = PlayerDeck & { code: string };

export async function readSavedDeck(chain: Connection, id: number): Promise<SavedDeck> {
  const deck = await readDeck(chain, id);
  const { pepemon, cards } = await readDeckVersion(chain, deck.versionId);
  return { ...deck, code: deckCode([pepemon, ...cards].map(({ designId }) => designId)) };
}

/** One entry for each card that the deck needs beyond those that are owned. */
function missingDesigns(designs: readonly Listed[], owned: ReadonlyMap<number, number>): Listed[] {
  const needed = new Map<number, number>();
  return designs.filter(({ id }) => {
    const count = (needed.get(id) ?? 0) + 1;
    needed.set(id, count);
    return count > (owned.get(id) ?? 0);
  });
}

interface SaveDeckProps {
  draft: Draft;
  /** Missing while the draft is not a legal deck. */
  deck?: Contender;
  /** How many of each design the visitor holds, if that is known. */
  owned?: ReadonlyMap<number, number>;
  /** The visitor's own deck that the draft replaces. Without it, the draft becomes a new deck. */
  replaces?: number;
}

export function SaveDeck({ draft, deck, owned, replaces }: SaveDeckProps) {
  const missing = deck && owned ? missingDesigns(draft.designs, owned) : [];

  async function save(chain: Connection) {
    const name = draft.name.trim();
    if (name === "") throw new InputError("give the deck a name first");
    const list = deckListOf(deck as Contender);
    if (replaces === undefined) {
      await createDeck(chain, name, list);
    } else {
      // Read afresh, so that a save which stopped half way does not pay for its first half again.
      const saved = await readSavedDeck(chain, replaces);
      if (name !== saved.name.trim()) await renameDeck(chain, replaces, name);
      if (draft.code !== saved.code || saved.missingCardId !== null) await editDeck(chain, replaces, list);
    }
    return { text: `The deck ${name} is saved.`, next: { label: "My decks", href: href("decks"), follow: true } };
  }

  return (
    <>
      <Form>
        <TextField label="Deck name" value={draft.name} onChange={draft.rename} />
        <SendButton action={save} unavailable={!deck || missing.length > 0}>
          Save deck
        </SendButton>
      </Form>
      {missing.length > 0 && (
        <details>
          <summary>To save it, you need {countOf(missing.length, "more card")}.</summary>
          <DeckContents designs={missing} />
          <a href={href("shop")}>Visit the shop</a>
        </details>
      )}
    </>
  );
}
