import type { CollectionName } from "../../../../src/core/formats";

declare module "../../mode" {
  interface Slots {
    /** Beside a card or a craft piece, in its holder's lists and on the card's own screen. */
    card: { collection: Exclude<CollectionName, "pepemon">; id: number; holder: string };
  }
}
