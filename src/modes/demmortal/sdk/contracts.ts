import { addressesOf, bind, type Connection } from "../../../core/sdk";
import {
  CraftDrops__factory,
  DemmortalCards__factory,
  IPhasedSale__factory,
  Lottery__factory,
} from "../../../core/sdk/generated";

export function cardsContract(connection: Connection) {
  return bind(DemmortalCards__factory, addressesOf(connection, "demmortal").cards, connection.runner);
}

export function lotteryContract(connection: Connection) {
  return bind(Lottery__factory, addressesOf(connection, "demmortal").lottery, connection.runner);
}

export function dropsContract(connection: Connection) {
  return bind(CraftDrops__factory, addressesOf(connection, "demmortal").drops, connection.runner);
}

/** Pass the address that the cards contract gives, rather than the record's. */
export function phasedSaleContract(connection: Connection, address: string) {
  return bind(IPhasedSale__factory, address, connection.runner);
}
