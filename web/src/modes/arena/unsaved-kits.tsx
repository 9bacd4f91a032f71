import { printable } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { createDeck, type Kit, type PepemonCard } from "../../../../src/modes/pepemon/sdk";
import { useRead } from "../../chain/use-read";
import { SendButton } from "../../ui/send-button";
import { deckCode } from "../pepemon/deck-code";
import { cardsOf, KITS, type SavedDeck } from "../pepemon/reads";

/** The ids of held cards that make up the kit, its Pepemon's first. Undefined if any is missing. */
function cardsForKit({ designIds }: Kit, held: readonly PepemonCard[]): number[] | undefined {
  const free = [...held];
  const ids = [];
  for (const wanted of designIds) {
    const place = free.findIndex(({ designId }) => designId === wanted);
    if (place < 0) return undefined;
    ids.push(free.splice(place, 1)[0].id);
  }
  return ids;
}

/** Offers to save each kit whose cards the account holds, and which is not one of its playable `decks` yet. */
export function UnsavedKits({ address, decks }: { address: string; decks: readonly SavedDeck[] }) {
  const [kits = [], held = []] = [useRead(KITS).value, useRead(cardsOf(address)).value];
  const buttons = kits.flatMap((kit) => {
    const [pepemonId, ...actionIds] = cardsForKit(kit, held) ?? [];
    if (pepemonId === undefined || decks.some(({ code }) => code === deckCode(kit.designIds))) return [];
    const save = (chain: Connection) =>
      createDeck(chain, kit.name, { pepemonId, actionIds }).then(() => `The deck ${kit.name} is saved.`);
    return (
      <SendButton key={kit.id} id={`save kit ${kit.id}`} action={save} look={decks.length === 0 ? "primary" : "plain"}>
        Save your {printable(kit.name)} kit as a deck
      </SendButton>
    );
  });
  return buttons.length > 0 ? <div class="row">{buttons}</div> : null;
}
