// A swap exists only in its link, and the maker needs that link to cancel it. So the browser remembers the swaps that it made.
import { z } from "zod";
import type { Deployment } from "../../../../src/core/formats";
import { decodeSwap, encodeSwap, type Swap } from "../../../../src/modes/market/formats/swap-link";
import { storageKeyOf } from "../../chain/use-network";
import { browserStorage } from "../../lib/storage";
import { ifValid } from "../../lib/typed";

const keyOf = (deployment: Deployment, maker: string) => `swaps/${storageKeyOf(deployment)}/${maker}`;

/** Those that have not expired by `now`, newest first. */
export function ownSwaps(deployment: Deployment, maker: string, now: number): Swap[] {
  const codes = browserStorage.getJson(keyOf(deployment, maker), z.array(z.string())) ?? [];
  return codes.flatMap((code) => ifValid(() => decodeSwap(code)) ?? []).filter(({ endTime }) => endTime > now);
}

export function rememberSwap(deployment: Deployment, swap: Swap, now: number): void {
  const all = [swap, ...ownSwaps(deployment, swap.maker, now)];
  browserStorage.set(keyOf(deployment, swap.maker), JSON.stringify(all.map(encodeSwap)));
}
