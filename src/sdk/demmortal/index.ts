export { allowlistProof } from "./allowlist";
export {
  burnDemmortalCard,
  type DemmortalToken,
  readBaseDeckPlaces,
  readDeckChanges,
  readDemmortalCard,
  readDemmortalCards,
  readDemmortalCardsOf,
  readLiveDeck,
  readOwnDemmortalCard,
  transferDemmortalCard,
  upgradeDemmortalCard,
} from "./cards";
export { drawChecker } from "./check-draw";
export { seasonChecker, type SeasonReplay } from "./check-season";
export * from "./draw-history";
export * from "./draws";
export * from "./drops";
export { type DemmortalEdition, readDemmortalEdition } from "./edition";
export * from "./mint";
export * from "./phases";
export * from "./pieces";
export * from "./royalty";
export * from "./sale";
export * from "./treasury";
export * from "./verify";
export * from "./watch";
export * from "./void-draw";
