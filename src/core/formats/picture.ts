// Turns a token's metadata into one self-contained picture, for the page and for `fairdeck preview`.
import { decodeBase64, encodeBase64, hexlify, sha256 } from "ethers";

const JSON_PREFIX = "data:application/json;base64,";
const SVG_PREFIX = "data:image/svg+xml;base64,";
/** Marks the element of a frame that takes the hosted image. A card's own text cannot hold it, as quotes are escaped. */
const PLACE = "id='hosted'";

const SIGNATURES = { png: /^\x89PNG\r\n/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8[79]a/, webp: /^RIFF.{4}WEBP/s };

/** Detects an image's type from its first bytes. Anything unrecognised is taken to be an SVG. */
export function imageTypeOf(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0] ?? "svg+xml";
}

/** Looks for a copy of a hosted file that passes `isRight`. */
export type FindImage = (url: string, isRight: (bytes: Uint8Array) => boolean) => Promise<Uint8Array | undefined>;

/**
 * A card as a data URI for an `<img>`, in which an SVG can run no script and load nothing. A hosted image that is missing,
 * or that does not have the hash on chain, leaves the card's window plain.
 */
export async function pictureOf(metadataUri: string, find: FindImage): Promise<string> {
  const metadata = JSON.parse(atob(metadataUri.slice(JSON_PREFIX.length))) as Record<string, unknown>;
  const [image, integrity, frame] = [metadata.image, metadata.image_integrity, metadata.image_frame].map(String);
  if (image.startsWith("data:image/svg+xml")) return image;
  if (!frame.startsWith(SVG_PREFIX) || !integrity.startsWith("sha256-")) throw new Error("the metadata holds no SVG");

  const hash = hexlify(decodeBase64(integrity.slice("sha256-".length)));
  const isRight = (bytes: Uint8Array) => sha256(bytes) === hash;
  const bytes = await find(image, isRight);
  if (bytes === undefined || !isRight(bytes)) return frame;
  const source = `href='data:image/${imageTypeOf(bytes)};base64,${encodeBase64(bytes)}'`;
  return SVG_PREFIX + btoa(atob(frame.slice(SVG_PREFIX.length)).replace(PLACE, source));
}
