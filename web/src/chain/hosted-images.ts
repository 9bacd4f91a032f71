import { MAX_HOSTED_IMAGE_BYTES, SITE_IMAGES_FOLDER } from "../../../src/core/formats";
import type { FindImage } from "../../../src/core/formats/picture";

const IPFS_GATEWAY = "https://ipfs.io/ipfs/";
const TIMEOUT_MS = 30_000;

/** Sends no cookies or referrer, and stops at the size limit. */
async function download(url: string): Promise<Uint8Array | undefined> {
  const response = await fetch(url, {
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const reader = response.ok ? response.body?.getReader() : undefined;
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; reader && size <= MAX_HOSTED_IMAGE_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    size += value.length;
  }
  return void reader?.cancel();
}

/** Many cards show one image. A download that failed is tried again for the next card. */
const downloads = new Map<string, Promise<Uint8Array | undefined>>();

async function downloadOnce(url: string): Promise<Uint8Array | undefined> {
  if (!downloads.has(url))
    downloads.set(
      url,
      download(url).catch(() => undefined),
    );
  const bytes = await downloads.get(url);
  if (bytes === undefined) downloads.delete(url);
  return bytes;
}

/** Tries the site's own copy first. It needs no IPFS gateway, and works before the images are published. */
export const findHostedImage: FindImage = async (url, isRight) => {
  const published = url.replace(/^ipfs:\/\//, IPFS_GATEWAY);
  if (!published.startsWith("https://")) return undefined;
  for (const place of [`${SITE_IMAGES_FOLDER}/${url.replace(/.*\//, "")}`, published]) {
    const bytes = await downloadOnce(place);
    if (bytes !== undefined && isRight(bytes)) return bytes;
  }
  return undefined;
};
