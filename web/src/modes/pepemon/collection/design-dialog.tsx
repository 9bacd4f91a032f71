import { printable, showCardIds } from "../../../../../src/core/formats";
import { Dialog } from "../../../ui/dialog";
import { Facts } from "../../../ui/layout";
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
    </Dialog>
  );
}
