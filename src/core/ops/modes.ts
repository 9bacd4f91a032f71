import { demmortalOps } from "../../modes/demmortal/ops";
import { leagueOps } from "../../modes/league/ops";
import { pepemonOps } from "../../modes/pepemon/ops";
import { tournamentOps } from "../../modes/tournaments/ops";
import { gameOf, MODE_NAMES, type ModeName } from "../formats";
import type { ModeOps } from "./mode";

export const MODE_OPS = {
  demmortal: demmortalOps,
  pepemon: pepemonOps,
  league: leagueOps,
  tournaments: tournamentOps,
} satisfies { [Name in ModeName]: ModeOps<Name> };

/** The modes that settings or a record have, each with its `section` of them. One without its game is left out. */
export function modesIn<File extends Partial<Record<ModeName, object>>>(file: File) {
  return MODE_NAMES.flatMap((name) => {
    const section = file[name] as File[ModeName];
    if (section === undefined || file[gameOf(name)] === undefined) return [];
    return [{ ...(MODE_OPS[name] as ModeOps), name, section }];
  });
}
