import { existsSync } from "node:fs";
import { z } from "zod";
import { jsonFormat, KIB, toJson, versioned } from "../../formats";
import { fileProblem, readUserFile, replaceFile, withHome } from "../files";

const count = z.int().min(0);
/** The games with ids up to `count` have been dealt with, except those that are `open`. */
const markSchema = z.object({ count, open: z.array(count) });
const newsSchema = z.object({ mark: markSchema, winners: z.array(z.object({ key: z.string(), text: z.string() })) });
const sightingSchema = newsSchema.extend({ block: z.object({ number: count, hash: z.string(), timestamp: count }) });
const progressSchema = z.object({ mark: markSchema, unconfirmed: sightingSchema.optional() });
const stateSchema = z.object({
  /** By deployment and kind of game. */
  results: z.record(z.string(), progressSchema),
  /** When each kind of alert was last posted, in Unix milliseconds. */
  alerts: z.record(z.string(), z.number()),
  /** The winners that the webhook has not yet taken. */
  unposted: z.array(z.string()),
});

const HEADER = { format: "fairdeck-keeper-state", version: 1 };
const stateFormat = jsonFormat("keeper's state", 4096 * KIB, versioned(HEADER.format, HEADER.version, stateSchema));

export type Mark = z.infer<typeof markSchema>;
export type News = z.infer<typeof newsSchema>;
export type Progress = z.infer<typeof progressSchema>;

/** What has been announced. No game depends on it. */
export interface KeeperState extends z.infer<typeof stateSchema> {
  /** Writes the state after all earlier saves have finished. It never rejects. */
  save(): Promise<void>;
}

export function stateInMemory(): KeeperState {
  return { results: {}, alerts: {}, unposted: [], save: () => Promise.resolve() };
}

/** The state of deployment.json is deployment.keeper.json. */
export const stateFileOf = (recordFile: string) => `${recordFile.replace(/\.json$/i, "")}.keeper.json`;

/** A file that cannot be read is left as it is, since it may be something else. The state then lasts for this run. */
export async function openState(file: string, onFailure: (reason: string) => void): Promise<KeeperState> {
  const state = stateInMemory();
  try {
    if (existsSync(withHome(file))) Object.assign(state, await readUserFile(file, stateFormat));
  } catch (error) {
    onFailure((error as Error).message);
    return state;
  }
  let [saving, saved] = [Promise.resolve(), ""];
  async function write(): Promise<void> {
    const text = `${toJson({ ...HEADER, ...state })}\n`;
    if (text !== saved) await replaceFile(withHome(file), text);
    saved = text;
  }
  const report = (error: unknown) => onFailure(`cannot write ${file}: ${fileProblem(error)}`);
  state.save = () => (saving = saving.then(write).catch(report));
  return state;
}
