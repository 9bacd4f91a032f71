import { addressesOf } from "../../../core/sdk";
import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { readPepemonCardsOf } from "./cards";
import { CURRENCIES } from "./tokens";

export const pepemonBelongings: Belongings = {
  cards: { pepemon: readPepemonCardsOf },
  tokens: (connection) => CURRENCIES.map((currency) => addressesOf(connection, "pepemon")[currency]),
};
