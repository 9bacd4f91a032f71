import { InputError } from "../../../../../src/core/engine";
import { accountOf, type Connection } from "../../../../../src/core/sdk";
import { deckListOf } from "../../../../../src/modes/pepemon/engine";
import {
  checkDeckName,
  createDeck,
  editDeck,
  findSavedDeck,
  readDeck,
  readDeckVersion,
  renameDeck,
} from "../../../../../src/modes/pepemon/sdk";
import { useAddress } from "../../../chain/session";
import { countOf } from "../../../lib/format";
import { href } from "../../../lib/route";
import { Form, TextField } from "../../../ui/forms";
import { SendButton } from "../../../ui/send-button";
import { Slot } from "../../../ui/slot";
import type { Contender, CatalogueDesign } from "../contenders";
import { DeckContents } from "../deck-contents";
import { type SavedDeck, withCode } from "../reads";
import type { DeckText } from "./draft-store";
import type { Draft } from "./use-draft";

/** False if the account has this very deck already, as after a second press or a save in another tab. */
async function createOnce(chain: Connection, { name }: DeckText, deck: Contender): Promise<boolean> {
  if (await findSavedDeck(chain, await accountOf(chain), name, deckListOf(deck))) return false;
  await createDeck(chain, name, deckListOf(deck));
  return true;
}

/** Sends only what the visitor changed in `shown`, and only if the chain lacks it. False if that is nothing. */
async function update(
  chain: Connection,
  shown: SavedDeck,
  { name, code }: DeckText,
  deck: Contender,
): Promise<boolean> {
  const found = await readDeck(chain, shown.id);
  const now = withCode(found, await readDeckVersion(chain, found.versionId));
  const needsName = name !== shown.name.trim() && name !== now.name.trim();
  const needsCards = code === now.code ? now.missingCardId !== null : code !== shown.code;
  if (needsCards && now.code !== shown.code) {
    throw new InputError("this deck's cards have just been changed elsewhere; look at your changes again, then save");
  }
  if (needsName) await renameDeck(chain, shown.id, name);
  if (needsCards) await editDeck(chain, shown.id, deckListOf(deck));
  return needsName || needsCards;
}

/** One entry for each card that the deck needs beyond those that are owned. */
function missingDesigns(designs: readonly CatalogueDesign[], owned: ReadonlyMap<number, number>): CatalogueDesign[] {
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
  replaces?: SavedDeck;
}

export function SaveDeck({ draft, deck, owned, replaces }: SaveDeckProps) {
  const address = useAddress();
  const missing = deck && owned ? missingDesigns(draft.designs, owned) : [];

  async function save(chain: Connection) {
    const name = draft.name.trim();
    checkDeckName(name);
    const text = { name, code: draft.code };
    const isSent = await (replaces
      ? update(chain, replaces, text, deck as Contender)
      : createOnce(chain, text, deck as Contender));
    draft.markSaved(draft);
    const next = { label: "My decks", href: href("decks"), follow: true };
    return { text: `The deck ${name} ${isSent ? "is saved" : "was saved already"}.`, next };
  }

  return (
    <>
      <Form>
        <TextField label="Deck name" value={draft.name} onChange={draft.rename} />
        <SendButton
          id={`save deck ${replaces?.id ?? draft.code}`}
          action={save}
          unavailable={!deck || missing.length > 0}
        >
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
      {address && deck && missing.length > 0 && (
        <Slot name="missingCards" given={{ address, name: draft.name, list: deckListOf(deck), missing, save }} />
      )}
    </>
  );
}
