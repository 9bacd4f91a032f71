import { pictureOf } from "../../../src/core/formats/picture";
import type { Connection } from "../../../src/core/sdk";
import { limitConcurrency } from "../lib/concurrency";
import { findHostedImage } from "./hosted-images";
import type { Read } from "./read";

const PICTURES_AT_ONCE = 4;

/** Rendering a card is heavy work for a node, so picture requests are queued to leave room for other reads. */
const queues = new WeakMap<Connection["provider"], ReturnType<typeof limitConcurrency>>();

/**
 * One picture that a contract draws, as a data URI for an `<img>`, in which an SVG can run no script and load nothing.
 * Equal keys mean equal pictures. `readUri` gives a token's metadata URI.
 */
export function artRead(key: readonly unknown[], readUri: (chain: Connection) => Promise<string>): Read<string> {
  return {
    key: ["art", ...key],
    async read(chain) {
      const enqueue = queues.get(chain.provider) ?? limitConcurrency(PICTURES_AT_ONCE);
      queues.set(chain.provider, enqueue);
      return pictureOf(await enqueue(() => readUri(chain)), findHostedImage);
    },
  };
}
