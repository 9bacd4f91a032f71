import { printable } from "../../../../src/core/formats";
import { GUILD_NAMES } from "../../../../src/modes/demmortal/engine";
import type { CardRef } from "../../../../src/modes/market/formats/swap-link";
import { cardLabel, lookAtEach } from "../../../../src/modes/market/sdk";
import { useRead } from "../../chain/use-read";
import { allOf, ready, type Task } from "../../lib/use-task";
import { SelectField } from "../../ui/forms";
import { Panel } from "../../ui/layout";
import { Loaded } from "../../ui/status";
import { cardsOf as demmortalCardsOf, piecesOf } from "../demmortal/reads";
import { cardsOf as pepemonCardsOf } from "../pepemon/reads";
import { CardTile } from "./card";
import { TRADED } from "./reads";
import { useCardTitle } from "./wording";

/** Copies of one design have the same `name`. */
type Held = CardRef & { name: string };

function useHeld(holder: string): Task<Held[]> {
  const traded = useRead(TRADED);
  const [hasPepemon, hasDemmortal] = (["pepemon", "demmortal"] as const).map(
    (name) => traded.value?.includes(name) ?? false,
  );
  const pepemon = useRead(pepemonCardsOf(holder), { enabled: hasPepemon });
  const demmortal = useRead(demmortalCardsOf(holder), { enabled: hasDemmortal });
  const pieces = useRead(piecesOf(holder), { enabled: hasDemmortal });
  const tasks = [
    traded,
    hasPepemon ? pepemon : ready([]),
    hasDemmortal ? demmortal : ready([]),
    hasDemmortal ? pieces : ready([]),
  ] as const;
  return allOf(tasks, (_, copies, tokens, crafted) => [
    // A deck is filled from the lowest ids, so the highest are offered first.
    ...copies.toReversed().map(({ id, design }): Held => ({ collection: "pepemon", id, name: design.name })),
    ...tokens.map(({ id, card }): Held => ({
      collection: "demmortal",
      id,
      name: `${card ? GUILD_NAMES[card.guild] : "Unrevealed"} #${id}`,
    })),
    ...crafted.map(({ id, dropName, cardId }): Held => ({
      collection: "pieces",
      id,
      name: `${dropName}, of Smith #${cardId}`,
    })),
  ]);
}

function PickedTile({ card, onRemove }: { card: CardRef; onRemove(): void }) {
  const title = useCardTitle()(card);
  const found = useRead({
    key: ["market card", cardLabel(card)],
    read: async (chain) => (await lookAtEach(chain, [card]))[0].card,
  }).value;
  if (found === undefined) return <li>{title}</li>;
  return (
    <CardTile card={found}>
      <button aria-label={`Remove ${title}`} onClick={onRemove}>
        Remove
      </button>
    </CardTile>
  );
}

interface CardPickerProps {
  title: string;
  /** The text of the field that adds a card. */
  label: string;
  holder: string;
  picked: CardRef[];
  onChange(picked: CardRef[]): void;
}

/** Chooses some of an account's cards, of any collection that the market trades. */
export function CardPicker({ title, label, holder, picked, onChange }: CardPickerProps) {
  function field(held: Held[]) {
    const taken = new Set(picked.map(cardLabel));
    const left = held.filter((card) => !taken.has(cardLabel(card)));
    const firstOfEach = new Map(left.toReversed().map((card) => [`${card.collection} ${card.name}`, card]));
    const options = [...firstOfEach].map(([key, { name }]): [string, string] => [key, printable(name)]);
    const add = (key: string) => onChange([...picked, ...[firstOfEach.get(key) ?? []].flat()]);
    const prompt = held.length === 0 ? "This account holds no card" : "Choose a card";
    options.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
    return (
      <div class="form">
        <SelectField label={label} value="" onChange={add} options={[["", prompt], ...options]} />
      </div>
    );
  }
  return (
    <Panel title={title}>
      <Loaded task={useHeld(holder)} step="Finding the cards">
        {field}
      </Loaded>
      <ul class="cards traded">
        {picked.map((card) => (
          <PickedTile
            key={cardLabel(card)}
            card={card}
            onRemove={() => onChange(picked.filter((other) => other !== card))}
          />
        ))}
      </ul>
    </Panel>
  );
}
