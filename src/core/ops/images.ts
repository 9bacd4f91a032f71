import { sha256 } from "ethers";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../engine";
import { type CardImage, checkSize, type ImageSource, MAX_HOSTED_IMAGE_BYTES, MAX_STORED_SVG_BYTES } from "../formats";
import { imageTypeOf } from "../formats/picture";
import { fileProblem, readWithinLimit, withHome } from "./files";
import { readSafeSvg } from "./safe-svg";

/** A file that the operator has to host. */
export interface ImageFile {
  name: string;
  url: string;
  bytes: Uint8Array;
}

const HOSTED = { name: "image", maxBytes: MAX_HOSTED_IMAGE_BYTES };

/** Each type marks its own end, which a download or a copy that was cut short lacks. */
const IS_WHOLE: Partial<Record<string, (bytes: Buffer) => boolean>> = {
  png: (bytes) => bytes.includes("IEND"),
  jpeg: (bytes) => bytes.includes("ffd9", "hex"),
  gif: (bytes) => bytes.findLast(Boolean) === 0x3b,
  webp: (bytes) => bytes.length >= 8 + bytes.readUInt32LE(4),
};

/** A web host sets a file's content type from its extension, so the extension must match the content. */
function checkImage(file: string, bytes: Buffer): void {
  checkSize(HOSTED, bytes.length);
  const ending = path.extname(file).slice(1).toLowerCase();
  const found = imageTypeOf(bytes);
  if (found !== ending.replace("jpg", "jpeg").replace("svg", "svg+xml")) {
    throw new InputError(
      `it is not a valid ${ending.toUpperCase()} file${found === "svg+xml" ? "" : `, but a ${found.toUpperCase()}`}`,
    );
  }
  if (IS_WHOLE[found]?.(bytes) === false) throw new InputError("its end is missing; export or copy it again");
  if (ending === "svg") readSafeSvg(bytes);
}

/** Reads an image, and refuses one that is too large, is not what its name says, or could run a script. */
export async function readImageFile(file: string): Promise<Buffer> {
  try {
    const bytes = await readWithinLimit(file, HOSTED);
    checkImage(file, bytes);
    return bytes;
  } catch (cause) {
    throw new InputError(`cannot use the image ${file}: ${fileProblem(cause)}`, { cause });
  }
}

/** Finds the name's spelling on disk. Web hosts are case-sensitive, though many file systems are not. */
async function nameOnDisk(folder: string, typed: string): Promise<string> {
  const names = await readdir(folder).catch((): string[] => []);
  const keyOf = (name: string) => name.normalize().toLowerCase();
  return names.includes(typed) ? typed : (names.find((name) => keyOf(name) === keyOf(typed)) ?? typed);
}

function toStored(file: string, bytes: Buffer): CardImage {
  if (imageTypeOf(bytes) === "svg+xml" && bytes.length <= MAX_STORED_SVG_BYTES) return { svg: bytes.toString("utf8") };
  throw new InputError(
    `only an SVG of at most ${MAX_STORED_SVG_BYTES} bytes can be stored on chain, so ${file} needs a base URL where you host it`,
  );
}

/**
 * Gives a function that turns a file's name into its image, and adds each file that is to be hosted to `files`.
 * @param from The folder from which the source's own is found.
 */
export function imageLoader({ folder = ".", baseUrl }: ImageSource, from: string, files: ImageFile[]) {
  const home = path.isAbsolute(withHome(folder)) ? withHome(folder) : path.join(from, folder.replaceAll("\\", "/"));
  return async function load(given?: string | CardImage): Promise<CardImage | undefined> {
    if (typeof given !== "string") return given;
    const name = await nameOnDisk(home, given);
    const bytes = await readImageFile(path.join(home, name));
    if (baseUrl === undefined) return toStored(path.join(home, name), bytes);
    const url = baseUrl + encodeURIComponent(name);
    const namesake = files.find((file) => file.name.toLowerCase() === name.toLowerCase() && !bytes.equals(file.bytes));
    if (namesake) throw new InputError(`two different images are named ${name}, and a site holds only one; rename one`);
    if (!files.some((file) => file.url === url)) files.push({ name, url, bytes });
    return { url, sha256: sha256(bytes) };
  };
}
