import { z } from "zod";
import { amount, DAY, seconds } from "../../../core/formats/terms";
import { addressSchema, hexSchema } from "../../../core/formats/values";
import { reverts } from "./revert-messages";

/** The contract keeps a fee in 64 bits. */
const fee = amount.refine((text) => !(Number(text) > 1), { error: "must be at most 1" });

const settings = z.strictObject({
  openFee: fee.describe("ETH from each entry, for whoever opens it"),
  gameFee: fee.describe(
    "ETH from each entry for each game of a match, for whoever settles; what is not earned goes back",
  ),
  marginSeconds: seconds(30, DAY).describe(
    "How long after entry closes the drand round comes that decrypts the entries",
  ),
  timelockNetwork: z
    .strictObject({ publicKey: hexSchema(96), genesisTime: seconds(1, 2 ** 39), periodSeconds: seconds(1, 30) })
    .optional()
    .describe("A different drand network in place of quicknet, for tests"),
});

const addresses = z.strictObject({ tournaments: addressSchema });

const contracts = { tournaments: "Tournaments" };

export const tournamentFormats = {
  settings,
  addresses,
  contracts,
  proofKinds: ["tournament"],
  reverts,
  dependsOn: "pepemon",
} as const;
