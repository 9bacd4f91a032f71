import path from "node:path";
import { type Allowlist, type NetworkSettings, settingsFormat } from "../formats";
import { addressListFormat } from "./allowlists/address-list";
import { buildAllowlist } from "./allowlists/tree";
import { readUserFile } from "./files";
import type { NamedFiles } from "./mode";
import { modesIn } from "./modes";

/**
 * Reads a settings file and the files that it names, which are found from its folder. The settings then hold the card
 * set itself, and each allowlist's root. Buyers need the `allowlists` for their proofs.
 */
export async function loadSettings(file: string): Promise<{ settings: NetworkSettings; allowlists: Allowlist[] }> {
  const settings = await readUserFile(file, settingsFormat);
  const beside = (name: string) => (path.isAbsolute(name) ? name : path.join(path.dirname(file), name));
  const lists = new Map<string, Allowlist>();
  const files: NamedFiles = {
    read: (name, format) => readUserFile(beside(name), format),
    async allowlistRoot(name) {
      const list = lists.get(beside(name)) ?? buildAllowlist(await files.read(name, addressListFormat));
      lists.set(beside(name), list);
      return list.nodes[0];
    },
  };
  for (const { readFiles, section } of modesIn(settings)) await readFiles?.(section, files);
  return { settings, allowlists: [...lists.values()] };
}
