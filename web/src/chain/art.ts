import type { Connection } from "../../../src/sdk";

/** One picture that a contract draws. Equal keys mean equal pictures. */
export interface ArtSource {
  game: "demmortal" | "pepemon";
  key: string;
  /** Gives a token's metadata URI. */
  read(connection: Connection): Promise<string>;
}

const JSON_PREFIX = "data:application/json;base64,";
const LANES = 4;

/** Only a picture held in the URI itself is shown, so a contract cannot make the page call anyone. */
function imageIn(uri: string): string {
  const { image } = JSON.parse(atob(uri.slice(JSON_PREFIX.length))) as { image?: unknown };
  if (typeof image === "string" && image.startsWith("data:image/svg+xml")) return image;
  throw new Error("the metadata holds no SVG");
}

// Drawing is heavy work for a node, so pictures queue up and leave room for the page's other reads.
const lanes: Promise<unknown>[] = Array.from({ length: LANES }, () => Promise.resolve());

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = (lanes.shift() as Promise<unknown>).then(work);
  lanes.push(result.catch(() => undefined));
  return result;
}

const requested = new Map<string, Promise<string>>();
const arrived = new Map<string, string>();

function cacheKey({ deployment }: Connection, { game, key }: ArtSource): string {
  return `${deployment.chainId}/${deployment[game]?.renderer}/${key}`;
}

export function cachedArt(connection: Connection, source: ArtSource): string | undefined {
  return arrived.get(cacheKey(connection, source));
}

/** The picture as a data URI, for an `<img>`, in which an SVG can run no script and load nothing. */
export function loadArt(connection: Connection, source: ArtSource): Promise<string> {
  const key = cacheKey(connection, source);
  let request = requested.get(key);
  if (!request) {
    request = inTurn(async () => imageIn(await source.read(connection)));
    requested.set(key, request);
    request.then(
      (image) => arrived.set(key, image),
      () => requested.delete(key),
    );
  }
  return request;
}
