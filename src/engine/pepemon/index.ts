export { otherSeat, playBattle, playBattleScenario } from "./battle";
export type { BattleTrace, TurnTrace } from "./battle";
export * from "./card-set";
export * from "./cards";
export { checkDesign, checkFighter } from "./checks";
export type { BattleScenario, ScenarioPlayer } from "./dealers";
export * from "./simulate";
export type { SpecialPlay, StrikeParts, StrikeTrace } from "./strike";
export * from "./text";
