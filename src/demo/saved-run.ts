import path from "node:path";
import { canReplace, writeJsonFile } from "../core/cli/files";
import { InputError } from "../core/engine";
import { type Deployment, deploymentFormat, proofFormat } from "../core/formats";
import { LOCAL_CHAIN_ID } from "../core/formats/chain";
import type { Act, Stage } from "./stage";

const recordIn = (folder: string) => path.resolve(folder, "deployment.json");
const isLocal = ({ chainId }: { chainId: number }) => chainId === LOCAL_CHAIN_ID;
const isOfDemo = (record: Deployment) => isLocal(record) && /^http:\/\/127\.0\.0\.1:/.test(record.publicRpc ?? "");
const notOfDemo = (file: string) => new InputError(`${file} exists and is not from a demo; choose another --out`);

/**
 * Refuses a folder with a real deployment's record. It has the same name as the demo's, and must not be overwritten.
 */
export async function requireDemoFolder(folder: string): Promise<void> {
  if (!(await canReplace(recordIn(folder), deploymentFormat, isOfDemo))) throw notOfDemo(recordIn(folder));
}

/** Writes the proofs and the deployment record, and gives the record's path. */
export async function saveRun(folder: string, stage: Stage, acts: Act[]): Promise<string> {
  for (const { name, verification } of acts.flatMap(({ checks }) => checks)) {
    const file = path.join(folder, "proofs", `${name}.json`);
    if (!(await canReplace(file, proofFormat, isLocal))) throw notOfDemo(file);
    await writeJsonFile(file, verification.proof);
  }
  await writeJsonFile(recordIn(folder), stage.reader.deployment);
  return recordIn(folder);
}
