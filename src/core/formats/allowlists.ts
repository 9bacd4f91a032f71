import { z } from "zod";
import { jsonFormat, versioned } from "./json";
import { MIB } from "./text";
import { hashSchema, hexSchema } from "./values";

const allowlistSchema = z.strictObject({
  /** The first nodes of OpenZeppelin's tree, root first. With them, a proof takes a few hundred hashes. */
  nodes: z.array(hashSchema).min(1),
  /** In lower case, and in the order of the tree's leaves. */
  addresses: z.array(hexSchema(20)).min(1),
});

/** Who may buy in one phase, with enough of its Merkle tree to prove that quickly. */
export type Allowlist = z.infer<typeof allowlistSchema>;

export const ALLOWLISTS_HEADER = { format: "fairdeck-allowlists", version: 1 } as const;

/** The format of the allowlists that a deployment publishes beside its record, for `readFormat`. */
export const allowlistsFormat = jsonFormat(
  "file of allowlists",
  64 * MIB,
  versioned(
    ALLOWLISTS_HEADER.format,
    ALLOWLISTS_HEADER.version,
    z.strictObject({ format: z.string(), version: z.int(), lists: z.array(allowlistSchema) }),
  ),
);

/** The allowlists of deployment.json are in deployment.allowlists.json. */
export function allowlistsFileOf(recordFile: string): string {
  return `${recordFile.replace(/\.json$/i, "")}.allowlists.json`;
}
