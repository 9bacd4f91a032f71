import type { z } from "zod";
import type { RevertMessages } from "./revert-messages";

/** The contract that Fairdeck deploys for each field of a record's section. */
export type ContractNames = Readonly<Record<string, string>>;

export interface ModeFormats<Settings, Addresses, Kind> {
  settings: Settings;
  addresses: Addresses;
  contracts: ContractNames;
  proofKinds: readonly Kind[];
  reverts: RevertMessages;
}

type Shape = z.ZodRawShape;
type Fields<Of extends Shape> = z.ZodObject<Of, z.core.$strict>;

/** Extends a game's section with the fields of a mode that has no section of its own. */
export function including<S extends Shape, A extends Shape, K, S2 extends Shape, A2 extends Shape, K2>(
  game: ModeFormats<Fields<S>, Fields<A>, K>,
  mode: ModeFormats<S2, A2, K2>,
) {
  return {
    settings: (game.settings as z.ZodObject).safeExtend(mode.settings as Shape),
    addresses: game.addresses.extend(mode.addresses),
    contracts: { ...game.contracts, ...mode.contracts },
    proofKinds: [...game.proofKinds, ...mode.proofKinds],
    reverts: { ...game.reverts, ...mode.reverts },
  } as unknown as ModeFormats<Fields<S & S2>, Fields<A & A2>, K | K2>;
}
