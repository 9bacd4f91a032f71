import type { Design } from "../../engine/pepemon";
import { addressesOf, type Connection } from "../connection";
import { Catalogue__factory } from "../generated";
import { readPages } from "../paging";
import { designFromStruct } from "../pepemon";

const DESIGNS_PER_PAGE = 200;

/** The catalogue's first `size` designs, or all. */
export async function readShopDesigns(connection: Connection, size?: number): Promise<Design[]> {
  const catalogue = Catalogue__factory.connect(addressesOf(connection, "pepemon").catalogue, connection.runner);
  const total = size ?? Number(await catalogue.designCount());
  const designs = await readPages(total, DESIGNS_PER_PAGE, (start, count) => catalogue.designs(start + 1, count));
  return designs.map(designFromStruct);
}
