import { z } from "zod";
import { STREAM_VERSION } from "../engine";
import { accountContractsSchema, isTestNetworkFlagValid, NOT_A_TEST_NETWORK, testNetworkSchema } from "./accounts";
import { collectionNameSchema, siteBrandSchema, siteTitleSchema } from "./brand";
import { chainInfoSchema, webUrlSchema } from "./chain";
import { chanceKindSchema } from "./chance";
import { jsonFormat, versioned, versionUpTo } from "./json";
import { GAME_NAMES, hasAMode, MODE_NAMES, modeFields, NEEDS_A_MODE } from "./modes";
import { relaysSchema } from "./relays";
import { KIB } from "./text";
import { addressSchema } from "./values";

/** The newest version of a deployment record. */
export const DEPLOYMENT_VERSION = 3;

const sourceSchema = z.strictObject({ kind: chanceKindSchema, address: addressSchema });

const deploymentSchema = z
  .strictObject({
    format: z.literal("fairdeck-deployment"),
    version: z.int(),
    network: z.string().trim().min(1).max(64),
    chainId: z.int().min(1),
    testNetwork: testNetworkSchema,
    streamVersion: versionUpTo(STREAM_VERSION),
    /** An RPC URL without a secret, which the web page offers first. */
    publicRpc: webUrlSchema.optional(),
    chain: chainInfoSchema.optional(),
    /** What the page calls each game that has a name of its own. */
    names: z.partialRecord(z.enum(MODE_NAMES), collectionNameSchema).optional(),
    title: siteTitleSchema,
    brands: z.partialRecord(z.enum(GAME_NAMES), z.strictObject(siteBrandSchema.shape)).optional(),
    /** The source of chance of each game that has none in `sources`. */
    entropy: sourceSchema,
    sources: z.partialRecord(z.enum(GAME_NAMES), sourceSchema).optional(),
    relays: relaysSchema.optional(),
    ...modeFields("addresses"),
    accounts: accountContractsSchema.optional(),
  })
  .refine(hasAMode, NEEDS_A_MODE)
  .refine(isTestNetworkFlagValid, NOT_A_TEST_NETWORK);

/** Where one deployment's contracts are. Their settings are read from the chain, never from here. */
export type Deployment = z.infer<typeof deploymentSchema>;

/** The format of a deployment record, for `readFormat`. */
export const deploymentFormat = jsonFormat(
  "deployment record",
  64 * KIB,
  versioned("fairdeck-deployment", DEPLOYMENT_VERSION, deploymentSchema),
);
