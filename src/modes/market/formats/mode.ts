import { z } from "zod";
import { accountSchema } from "../../../core/formats/terms";
import { addressSchema as address } from "../../../core/formats/values";
import { reverts } from "./revert-messages";

/** Where OpenSea's Seaport 1.6 is, on every chain that has it. It is a CREATE2 address, so it stands for that code. */
export const CANONICAL_SEAPORT = "0x0000000000000068F116a894984e2DB1123eB395";

export const marketFormats = {
  dependsOn: "pepemon",
  alsoServes: "demmortal",
  settings: z.strictObject({
    seaport: accountSchema
      .optional()
      .describe(
        "A Seaport that an earlier deployment made. If left out: OpenSea's if the chain has it, else a shared copy",
      ),
  }),
  addresses: z.strictObject({ market: address, seaport: address }),
  contracts: { market: "Market", seaport: "Seaport" },
  knownByAddress: { [CANONICAL_SEAPORT]: "Seaport" },
  proofKinds: [],
  reverts,
} as const;
