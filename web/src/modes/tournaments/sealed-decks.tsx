import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import { type DeckList, deckListOf, illegalCards } from "../../../../src/modes/pepemon/engine";
import { type DeckFormat } from "../../../../src/modes/pepemon/sdk";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { allOf } from "../../lib/use-task";
import { SelectField } from "../../ui/forms";
import { Loaded } from "../../ui/status";
import { contenderOf, type CatalogueDesign } from "../pepemon/contenders";
import { deckCode, designsInCode } from "../pepemon/deck-code";
import { storedDrafts } from "../pepemon/decks/draft-store";
import { decksOf, KITS } from "../pepemon/reads";
import { useHouseLists } from "../pepemon/season";
import { useCatalogue } from "../pepemon/use-catalogue";

interface Choice {
  key: string;
  label: string;
  list: DeckList;
  /** Whether others know the list, and so may guess that it is the one sealed. */
  isPublic: boolean;
}

function listIn(code: string, catalogue: readonly CatalogueDesign[], format: DeckFormat): DeckList | undefined {
  const deck = contenderOf("", designsInCode(code, catalogue) ?? []);
  return deck && illegalCards(deck, format).length === 0 ? deckListOf(deck) : undefined;
}

/** The drafts, saved decks, kits and house decks that are legal. Their cards are lent. No read depends on the choice. */
export function useSealedDeck(address: string, format: DeckFormat) {
  const tasks = [useCatalogue(), useRead(decksOf(address)), useRead(KITS), useHouseLists()] as const;
  const task = allOf(tasks, (catalogue, decks, kits, house) =>
    [
      ...storedDrafts().map(({ name, code }) => ({ label: `Draft: ${name || "unnamed"}`, code, isPublic: false })),
      ...decks.map(({ name, code }) => ({ label: `Saved: ${name}`, code, isPublic: true })),
      ...kits.map(({ name, designIds }) => ({ label: `Kit: ${name}`, code: deckCode(designIds), isPublic: true })),
      ...house
        .filter(({ name }) => !kits.some((kit) => kit.name === name))
        .map(({ name, designIds }) => ({ label: `House: ${name}`, code: deckCode(designIds), isPublic: true })),
    ].flatMap(({ code, ...choice }): Choice[] => {
      const list = listIn(code, catalogue, format);
      return list ? [{ ...choice, key: `${choice.label}/${code}`, list }] : [];
    }),
  );
  const [key, setKey] = useState("");
  const chosen = task.value?.find((choice) => choice.key === key) ?? task.value?.[0];

  const field = (
    <Loaded task={task}>
      {(choices) =>
        chosen ? (
          <SelectField
            label="Deck to seal"
            value={chosen.key}
            onChange={setKey}
            options={choices.map((choice) => [choice.key, printable(choice.label)])}
          />
        ) : (
          <p class="note">
            No kit or deck of yours is legal in {printable(format.name)}. <a href={href("builder")}>Build a draft</a>:
            you can borrow every legal card.
          </p>
        )
      }
    </Loaded>
  );
  const note = chosen?.isPublic && (
    <p class="note">
      This deck list is public, so a foe may guess that you chose it. A <a href={href("builder")}>draft</a> stays in
      this browser, and may use any legal card.
    </p>
  );
  return { list: chosen?.list, field, note };
}
