import { printable, showCardIds } from "../../../../../src/core/formats";
import { Dialog } from "../../../ui/dialog";
import { Facts } from "../../../ui/layout";
import { SendCards } from "../../../ui/send-cards";
import { Slot } from "../../../ui/slot";
import { PepemonFace } from "../card";
import { CardLegality } from "../legality";
import type { Holding } from "./holdings";

interface DesignDialogProps {
  holding: Holding;
  address?: string;
  onClose(): void;
}

/** One design, with all that the account can do with it. */
export function DesignDialog({ holding, address, onClose }: DesignDialogProps) {
  const { design, held, spares, missingCopies } = holding;
  const sparesFirst = [...new Set([...spares, ...held].map(({ id }) => id))];
  const lossOf = ({ length }: readonly number[]) =>
    length > spares.length ? "A saved deck that loses a card cannot play until you edit it." : undefined;
  return (
    <Dialog title={printable(design.name)} onClose={onClose}>
      <div class="deck-tile large">
        <PepemonFace design={design} />
        <div class="stack">
          <CardLegality design={design} />
          {address && <Facts facts={{ Owned: held.length, Spare: spares.length, Missing: missingCopies }} />}
          {held.length > 0 && <p class="note">Card ids: {showCardIds(held.map(({ id }) => id))}</p>}
        </div>
      </div>
      {address && <Slot name="design" given={{ address, design, held, spares, missingCopies }} />}
      {held.length > 0 && (
        <SendCards collection="pepemon" name={printable(design.name)} cardIds={sparesFirst} lossOf={lossOf} />
      )}
    </Dialog>
  );
}
