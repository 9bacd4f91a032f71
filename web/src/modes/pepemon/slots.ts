import type { Connection } from "../../../../src/core/sdk";
import type { DeckList, FieldDeck } from "../../../../src/modes/pepemon/engine";
import type { PepemonCard } from "../../../../src/modes/pepemon/sdk";
import type { Outcome } from "../../chain/transactions";
import type { CatalogueDesign } from "./contenders";

declare module "../../mode" {
  interface Mode {
    /** The decks that players really bring to this mode, for the coach. */
    readPlayedField?(chain: Connection): Promise<FieldDeck[]>;
  }

  /** These are shown only with an account. */
  interface Slots {
    /**
     * Above the collection. `missing` has an entry for each copy that the season's format allows and the holder lacks.
     */
    collection: { address: string; held: PepemonCard[]; spares: PepemonCard[]; missing: CatalogueDesign[] };
    /** In the collection's view of one design. `held` and `spares` are copies of that design. */
    design: {
      address: string;
      design: CatalogueDesign;
      held: PepemonCard[];
      spares: PepemonCard[];
      missingCopies: number;
    };
    /** Under the builder's Save button while cards are missing. `save` saves the deck, once the account holds them. */
    missingCards: {
      address: string;
      name: string;
      list: DeckList;
      missing: CatalogueDesign[];
      save(chain: Connection): Promise<Outcome>;
    };
  }
}
