import { cardNounOf, type CollectionName, countOf, type Deployment, listOf } from "../../formats";
import { ETHER, type TokenInfo } from "../erc20";
import type { Moved } from "./move";

/** Sentences on what was moved, and what is still to come. */
export function tellMove(
  deployment: Deployment,
  moved: Moved,
  to: string,
  show: (amount: bigint, token: TokenInfo) => string,
): string[] {
  const { cards, tokens, ether, awaited } = moved;
  const sent = [
    ...Object.entries(cards).flatMap(([name, count]) =>
      count > 0 ? countOf(count, cardNounOf(deployment, name as CollectionName)) : [],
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
