import { useState } from "preact/hooks";
import { InputError } from "../../../src/engine";
import {
  type Connection,
  createDeck,
  type DeckCardIds,
  editDeck,
  type PepemonCard,
  type PlayerDeck,
  printable,
  renameDeck,
} from "../../../src/sdk";
import { href } from "../lib/route";
import { countOf } from "../lib/words";
import { Form, TextField } from "../ui/forms";
import { SendButton } from "../ui/send-button";
import type { Listed } from "./card";
import type { Contender } from "./contenders";
import { DeckContents } from "./deck-list";

/** Gives each place in the deck a card of its own, for as long as the wallet has one. */
function assignCards(
  { pepemon, cards }: Contender,
  held: readonly PepemonCard[],
): { ids: DeckCardIds; missing: Listed[] } {
  const free = [...held];
  const found: number[] = [];
  const missing: Listed[] = [];
  for (const design of [pepemon, ...cards]) {
    const place = free.findIndex(({ designId }) => designId === design.id);
    if (place === -1) missing.push(design);
    else found.push(free.splice(place, 1)[0].id);
  }
  return { ids: { pepemonId: found[0], actionIds: found.slice(1) }, missing };
}

interface SaveDeckProps {
  /** Missing while the draft is not a legal deck. */
  deck?: Contender;
  held?: readonly PepemonCard[];
  /** The deck on chain that is being edited, and whether the draft's cards differ from it. */
  saved?: PlayerDeck & { changed: boolean };
}

export function SaveDeck({ deck, held, saved }: SaveDeckProps) {
  const [name, setName] = useState(saved?.name ?? "");
  const assigned = deck && held && assignCards(deck, held);
  const missing = assigned?.missing ?? [];

  async function save(chain: Connection) {
    if (!assigned) throw new InputError("your cards are still being read; try again in a moment");
    if (name.trim() === "") throw new InputError("give the deck a name first");
    if (!saved) await createDeck(chain, name.trim(), assigned.ids);
    if (saved && name !== saved.name) await renameDeck(chain, saved.id, name.trim());
    if (saved && (saved.changed || saved.missingCardId !== null)) await editDeck(chain, saved.id, assigned.ids);
    const next = { label: "My decks", href: href("decks"), follow: true };
    return { text: `The deck ${printable(name.trim())} is saved.`, next };
  }

  return (
    <>
      <Form>
        <TextField label="Deck name" value={name} onChange={setName} />
        <SendButton deed={save} unavailable={!deck || missing.length > 0}>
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
