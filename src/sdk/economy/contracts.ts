import { addressesOf, type Connection } from "../connection";
import { type Farm, Farm__factory, type Shop, Shop__factory, type TestPPDEX, TestPPDEX__factory } from "../generated";

export function faucetContract(connection: Connection): TestPPDEX {
  return TestPPDEX__factory.connect(addressesOf(connection, "pepemon").ppdex, connection.runner);
}

export function farmContract(connection: Connection): Farm {
  return Farm__factory.connect(addressesOf(connection, "pepemon").farm, connection.runner);
}

export function shopContract(connection: Connection): Shop {
  return Shop__factory.connect(addressesOf(connection, "pepemon").shop, connection.runner);
}
