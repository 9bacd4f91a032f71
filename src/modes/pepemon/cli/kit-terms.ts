import { showValue } from "../../../core/formats";
import { type Connection, countOf } from "../../../core/sdk";
import type { DeckDesigns } from "../engine";
import { readEconomyTokens, readKitPrice, showPrice } from "../sdk";

/** What the owner is about to put on sale, and at which price. */
export async function describeKit(
  connection: Connection,
  name: string,
  { pepemon, cards }: DeckDesigns,
): Promise<string> {
  const [price, tokens] = await Promise.all([
    readKitPrice(connection, [pepemon, ...cards]),
    readEconomyTokens(connection),
  ]);
  return `The kit ${showValue(name)} sells ${countOf(cards.length + 1, "card")} for ${showPrice(price, tokens)}, for good.`;
}
