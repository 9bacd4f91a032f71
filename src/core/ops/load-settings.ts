import path from "node:path";
import { type Allowlist, type NetworkSettings, settingsFormat } from "../formats";
import { type AddressList, notedAddressListFormat } from "../formats/address-list";
import { buildAllowlist } from "../sdk/allowlist-tree";
import { readUserFile } from "./files";
import type { ImageFile } from "./images";
import type { NamedFiles } from "./mode";
import { modesIn } from "./modes";

/** One allowlist's file, as it was read. */
export interface AllowlistFile extends AddressList {
  file: string;
  root: string;
}

/**
 * Reads a settings file and the files that it names, which are found from its folder. The settings then hold the card
 * set itself, its images, and each allowlist's root. Buyers need the `allowlists` for their proofs, and the operator should
 * be shown the `allowlistFiles` with their notes. The `imageFiles` are to be hosted.
 */
export async function loadSettings(file: string): Promise<{
  settings: NetworkSettings;
  allowlists: Allowlist[];
  allowlistFiles: AllowlistFile[];
  imageFiles: ImageFile[];
}> {
  const settings = await readUserFile(file, settingsFormat);
  const beside = (name: string) => (path.isAbsolute(name) ? name : path.join(path.dirname(file), name));
  const allowlists: Allowlist[] = [];
  const allowlistFiles: AllowlistFile[] = [];
  const files: NamedFiles = {
    folder: path.dirname(file),
    images: [],
    pathOf: beside,
    read: (name, format) => readUserFile(beside(name), format),
    async allowlistRoot(name) {
      const known = allowlistFiles.find(({ file }) => file === beside(name));
      if (known !== undefined) return known.root;
      const read = await files.read(name, notedAddressListFormat);
      const list = buildAllowlist(read.addresses);
      allowlists.push(list);
      allowlistFiles.push({ ...read, file: beside(name), root: list.nodes[0] });
      return list.nodes[0];
    },
  };
  for (const { readFiles, section } of modesIn(settings)) await readFiles?.(section, files);
  return { settings, allowlists, allowlistFiles, imageFiles: files.images };
}
