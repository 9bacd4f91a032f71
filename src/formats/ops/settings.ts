import { z } from "zod";
import { chainInfoSchema, webUrlSchema } from "../chain";
import { chanceSettingsSchema } from "../chance";
import { jsonFormat, versioned } from "../json";
import { hasAMode, modeFields, NEEDS_A_MODE } from "../modes";
import { KIB } from "../text";
import { accountSchema } from "./terms";

/** The newest version of a settings file. Version 2 adds `chain`, `pepemon.cardSets`, and blocks of a fraction of a second. */
export const SETTINGS_VERSION = 2;

const settingsSchema = z
  .strictObject({
    format: z.literal("fairdeck-settings"),
    version: z.int(),
    network: z.string().trim().min(1).max(64),
    chainId: z.int().min(1),
    chain: chainInfoSchema.optional(),
    publicRpc: webUrlSchema.optional(),
    confirmations: z.int().min(1).max(1000),
    owner: accountSchema.optional(),
    entropy: chanceSettingsSchema,
    ...modeFields("settings"),
  })
  .refine(hasAMode, NEEDS_A_MODE);

/** All that an operator chooses for one network. */
export type NetworkSettings = z.infer<typeof settingsSchema>;

export const networkSettingsSchema = versioned("fairdeck-settings", SETTINGS_VERSION, settingsSchema);
/** The format of a network's settings, for `readFormat`. */
export const settingsFormat = jsonFormat("settings file", 64 * KIB, networkSettingsSchema);
