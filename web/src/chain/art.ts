import type { Connection } from "../../../src/sdk";
import { perConnection } from "./per-connection";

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

const galleryOf = perConnection(() => ({
  requested: new Map<string, Promise<string>>(),
  arrived: new Map<string, string>(),
  lanes: Array.from({ length: LANES }, (): Promise<unknown> => Promise.resolve()),
}));

/** Drawing is heavy work for a node, so pictures queue up and leave room for the page's other reads. */
function inTurn<T>(lanes: Promise<unknown>[], work: () => Promise<T>): Promise<T> {
  const result = (lanes.shift() as Promise<unknown>).then(work);
  lanes.push(result.catch(() => undefined));
  return result;
}

export function cachedArt(connection: Connection, { key }: ArtSource): string | undefined {
  return galleryOf(connection).arrived.get(key);
}

/** The picture as a data URI, for an `<img>`, in which an SVG can run no script and load nothing. */
export function loadArt(connection: Connection, { key, read }: ArtSource): Promise<string> {
  const { requested, arrived, lanes } = galleryOf(connection);
  let request = requested.get(key);
  if (!request) {
    request = inTurn(lanes, async () => imageIn(await read(connection)));
    requested.set(key, request);
    request.then(
      (image) => arrived.set(key, image),
      () => requested.delete(key),
    );
  }
  return request;
}
