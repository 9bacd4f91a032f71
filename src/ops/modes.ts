import { MODE_NAMES, type ModeName } from "../formats";
import { demmortalOps } from "./demmortal";
import type { ModeOps } from "./mode";
import { pepemonOps } from "./pepemon";

export const MODE_OPS = {
  demmortal: demmortalOps,
  pepemon: pepemonOps,
} satisfies { [Name in ModeName]: ModeOps<Name> };

/** The modes that settings or a record have, each with its `section` of them. */
export function modesIn<File extends Partial<Record<ModeName, object>>>(file: File) {
  return MODE_NAMES.flatMap((name) => {
    const section = file[name] as File[ModeName];
    return section === undefined ? [] : [{ ...(MODE_OPS[name] as ModeOps), name, section }];
  });
}
