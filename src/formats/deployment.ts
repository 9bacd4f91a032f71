import { z } from "zod";
import { STREAM_VERSION } from "../engine";
import { jsonFormat, versioned, versionUpTo } from "./json";
import { KIB } from "./text";
import { addressSchema } from "./values";

export const DEPLOYMENT_VERSION = 1;

const deploymentSchema = z
  .strictObject({
    format: z.literal("fairdeck-deployment"),
    version: z.int(),
    network: z.string().trim().min(1).max(64),
    chainId: z.int().min(1),
    streamVersion: versionUpTo(STREAM_VERSION),
    /** An RPC URL without a secret, which the web page offers first. */
    publicRpc: z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional(),
    entropy: z.strictObject({ kind: z.enum(["blockHash", "drand"]), address: addressSchema }),
    demmortal: z
      .strictObject({ cards: addressSchema, lottery: addressSchema, drops: addressSchema, renderer: addressSchema })
      .optional(),
    pepemon: z
      .strictObject({
        catalogue: addressSchema,
        cards: addressSchema,
        decks: addressSchema,
        arena: addressSchema,
        renderer: addressSchema,
        ppdex: addressSchema,
        coin: addressSchema,
        farm: addressSchema,
        shop: addressSchema,
      })
      .optional(),
  })
  .refine(({ demmortal, pepemon }) => demmortal ?? pepemon, { error: "must have demmortal, pepemon or both" });

/** Where one deployment's contracts are. Their settings are read from the chain, never from here. */
export type Deployment = z.infer<typeof deploymentSchema>;

export const deploymentFormat = jsonFormat(
  "deployment record",
  64 * KIB,
  versioned("fairdeck-deployment", DEPLOYMENT_VERSION, deploymentSchema),
);
