import type { DeckList } from "./card-set";
import standard from "./standard-house.json";

/** A deck that a season's house plays. */
export interface HouseDeckList {
  name: string;
  rating: number;
  /** Whether players may borrow it. */
  onLoan: boolean;
  deck: DeckList;
}

/** Standard's house decks by ascending rating, as `npm run league:house` found and measured them. */
export const STANDARD_HOUSE: HouseDeckList[] = standard.decks;
