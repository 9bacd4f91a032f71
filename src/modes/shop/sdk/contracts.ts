import { addressesOf, bind, type Connection } from "../../../core/sdk";
import { type Farm, Farm__factory } from "../../../core/sdk/generated";

export function farmContract(connection: Connection): Farm {
  return bind(Farm__factory, addressesOf(connection, "pepemon").farm, connection.runner);
}
