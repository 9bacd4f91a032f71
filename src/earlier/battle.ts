/** In these releases, each mode's contract holds its own copy of the battle, and there is no `BattleEngine`. */
export function hasBattleBuiltIn(release: string): boolean {
  return release === "0.2.0" || release === "0.3.0";
}
