import { z } from "zod";
import { isTestNetworkFlagValid, NOT_A_TEST_NETWORK, testNetworkSchema } from "./accounts";
import { siteTitleSchema } from "./brand";
import { chainInfoSchema, webUrlSchema } from "./chain";
import { chanceSettingsSchema } from "./chance";
import { jsonFormat, versioned } from "./json";
import { GAME_NAMES, hasAMode, modeFields, NEEDS_A_MODE } from "./modes";
import { relaysSchema } from "./relays";
import { accountSchema } from "./terms";
import { KIB } from "./text";

/** The newest version of a settings file. */
export const SETTINGS_VERSION = 3;

const settingsSchema = z
  .strictObject({
    $schema: z.string().optional().describe("Where an editor finds the JSON Schema"),
    format: z.literal("fairdeck-settings"),
    version: z.int(),
    network: z.string().trim().min(1).max(64).describe("A name to show"),
    chainId: z.int().min(1).describe("The chain that the RPC must be on"),
    testNetwork: testNetworkSchema,
    chain: chainInfoSchema.optional().describe("What a wallet needs to add the chain"),
    publicRpc: webUrlSchema.optional().describe("A URL without a secret, which the web page uses"),
    title: siteTitleSchema,
    confirmations: z
      .int()
      .min(1)
      .max(1000)
      .describe("How many confirmations the last transaction needs before the record is written"),
    owner: accountSchema.optional().describe("Who is offered ownership; the deployer if left out"),
    entropy: chanceSettingsSchema.describe(
      "The source of chance, for each game that does not have its own in `sources`",
    ),
    sources: z
      .partialRecord(z.enum(GAME_NAMES), chanceSettingsSchema)
      .optional()
      .describe("A game's own source of chance"),
    relays: relaysSchema.optional().describe("Where the commands, the keeper and the page get drand's beacons"),
    ...modeFields("settings"),
  })
  .refine(hasAMode, NEEDS_A_MODE)
  .refine(isTestNetworkFlagValid, NOT_A_TEST_NETWORK);

/** All that an operator chooses for one network. */
export type NetworkSettings = z.infer<typeof settingsSchema>;

export const networkSettingsSchema = versioned("fairdeck-settings", SETTINGS_VERSION, settingsSchema);
/** The format of a network's settings, for `readFormat`. */
export const settingsFormat = jsonFormat("settings file", 64 * KIB, networkSettingsSchema);

/** For editors. It has each field's type, limits and meaning; the rules between fields are `settingsFormat`'s alone. */
export function settingsJsonSchema(): object {
  return z.toJSONSchema(settingsSchema, { io: "input", target: "draft-7" });
}
