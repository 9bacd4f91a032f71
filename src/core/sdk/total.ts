import { listOf } from "../formats";
import { showAmount, type TokenInfo } from "./erc20";

/** "55 PPDEX and 240 COIN", for amounts that are all paid. One that is zero is left out. */
export function showTotal<Name extends string>(
  total: Record<Name, bigint>,
  tokens: Record<Name, TokenInfo>,
  show = showAmount,
): string {
  const names = Object.keys(tokens) as Name[];
  return listOf(names.flatMap((name) => (total[name] > 0n ? show(total[name], tokens[name]) : [])));
}
