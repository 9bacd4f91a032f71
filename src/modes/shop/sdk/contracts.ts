import { addressesOf, bind, type Connection } from "../../../core/sdk";
import {
  type Farm,
  Farm__factory,
  type Shop,
  Shop__factory,
  type TestPPDEX,
  TestPPDEX__factory,
} from "../../../core/sdk/generated";

export function faucetContract(connection: Connection): TestPPDEX {
  return bind(TestPPDEX__factory, addressesOf(connection, "pepemon").ppdex, connection.runner);
}

export function farmContract(connection: Connection): Farm {
  return bind(Farm__factory, addressesOf(connection, "pepemon").farm, connection.runner);
}

export function shopContract(connection: Connection): Shop {
  return bind(Shop__factory, addressesOf(connection, "pepemon").shop, connection.runner);
}
