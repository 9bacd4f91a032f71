import { isHexString } from "ethers";
import path from "node:path";
import type { Allowlist } from "../../modes/demmortal/formats/allowlists";
import { addressListFormat } from "../../modes/demmortal/ops/address-list";
import { buildAllowlist } from "../../modes/demmortal/ops/allowlist";
import { cardSetFormat } from "../../modes/pepemon/formats/card-set";
import { type NetworkSettings, settingsFormat } from "../formats";
import { readUserFile } from "./files";

/**
 * Reads a settings file and the files that it names, which are found from its folder. The settings then hold the card
 * set itself, and each allowlist's root. Buyers need the `allowlists` for their proofs.
 */
export async function loadSettings(file: string): Promise<{ settings: NetworkSettings; allowlists: Allowlist[] }> {
  const settings = await readUserFile(file, settingsFormat);
  const beside = (name: string) => (path.isAbsolute(name) ? name : path.join(path.dirname(file), name));
  const { demmortal, pepemon } = settings;
  if (typeof pepemon?.set === "string") pepemon.set = await readUserFile(beside(pepemon.set), cardSetFormat);

  const lists = new Map<string, Allowlist>();
  for (const phase of demmortal?.phases ?? []) {
    if (phase.allowlist === undefined || isHexString(phase.allowlist, 32)) continue;
    const source = beside(phase.allowlist);
    const list = lists.get(source) ?? buildAllowlist(await readUserFile(source, addressListFormat));
    lists.set(source, list);
    phase.allowlist = list.nodes[0];
  }
  return { settings, allowlists: [...lists.values()] };
}
