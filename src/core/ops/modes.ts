import { MODE_OPS } from "../../registry/ops";
import { gamesOf, type ModeName } from "../formats";
import type { ModeOps } from "./mode";

/** The modes that settings or a record have, each with its `section` of them. One without its game is left out. */
export function modesIn<File extends Partial<Record<ModeName, object>>>(file: File) {
  return (MODE_OPS as ModeOps[]).flatMap((mode) => {
    const section = file[mode.name] as File[ModeName];
    return section === undefined || gamesOf(mode.name).every((game) => file[game] === undefined)
      ? []
      : [{ owned: [], jobs: { finders: {}, overtakenErrors: [] }, ...mode, section }];
  });
}
