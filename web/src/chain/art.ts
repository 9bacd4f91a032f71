import type { Connection } from "../../../src/core/sdk";
import { limitConcurrency } from "../lib/concurrency";
import type { Read } from "./read";

const JSON_PREFIX = "data:application/json;base64,";
const PICTURES_AT_ONCE = 4;

/** Only a picture held in the URI itself is shown, so a contract cannot make the page call anyone. */
function imageIn(uri: string): string {
  const { image } = JSON.parse(atob(uri.slice(JSON_PREFIX.length))) as { image?: unknown };
  if (typeof image === "string" && image.startsWith("data:image/svg+xml")) return image;
  throw new Error("the metadata holds no SVG");
}

/** Drawing is heavy work for a node, so its pictures queue up and leave room for the page's other reads. */
const queues = new WeakMap<Connection["provider"], ReturnType<typeof limitConcurrency>>();

/**
 * One picture that a contract draws, as a data URI for an `<img>`, in which an SVG can run no script and load nothing.
 * Equal keys mean equal pictures. `readUri` gives a token's metadata URI.
 */
export function artRead(key: readonly unknown[], readUri: (chain: Connection) => Promise<string>): Read<string> {
  return {
    key: ["art", ...key],
    read(chain) {
      const inTurn = queues.get(chain.provider) ?? limitConcurrency(PICTURES_AT_ONCE);
      queues.set(chain.provider, inTurn);
      return inTurn(async () => imageIn(await readUri(chain)));
    },
  };
}
