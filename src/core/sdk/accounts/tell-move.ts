import { countOf, listOf } from "../../formats";
import { ETHER, type TokenInfo } from "../erc20";
import type { Moved } from "./move";

const NOUNS = { demmortal: "Demmortal card", pepemon: "Pepemon card", pieces: "craft piece" };

/** Sentences on what was moved, and what is still to come. */
export function tellMove(moved: Moved, to: string, show: (amount: bigint, token: TokenInfo) => string): string[] {
  const { cards, tokens, ether, awaited } = moved;
  const sent = [
    ...Object.entries(cards).flatMap(([name, count]) =>
      count > 0 ? countOf(count, NOUNS[name as keyof typeof NOUNS]) : [],
    ),
    ...[...tokens, { token: ETHER, amount: ether }].flatMap(({ token, amount }) =>
      amount > 0n ? show(amount, token) : [],
    ),
  ];
  const later = `More may come from ${listOf(awaited)}, so a little ETH has stayed. Move everything again afterwards.`;
  return [
    sent.length > 0 ? `Sent ${listOf(sent)} to ${to}.` : "There was nothing to send.",
    ...(awaited.length > 0 ? [later] : []),
  ];
}
