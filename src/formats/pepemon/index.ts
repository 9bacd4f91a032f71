export { CARD_SET_VERSION, cardSetFormat } from "./card-set";
export { deckListFormat, deckListLines } from "./deck-list";
export { battleScenarioFormat } from "./scenario";
