import { InputError } from "../../../core/engine";
import { addressesOf, bind, type Connection } from "../../../core/sdk";
import {
  type Catalogue,
  Catalogue__factory,
  type Decks,
  Decks__factory,
  type Formats,
  Formats__factory,
  type PepemonCards,
  PepemonCards__factory,
  type Shop,
  Shop__factory,
  type TestPPDEX,
  TestPPDEX__factory,
} from "../../../core/sdk/generated";
import { earlierShop } from "../../../earlier/shop";

/** The deployment's `Catalogue`, as an ethers contract. */
export function catalogueContract(connection: Connection): Catalogue {
  return bind(Catalogue__factory, addressesOf(connection, "pepemon").catalogue, connection.runner);
}

/** The deployment's `PepemonCards`, as an ethers contract. */
export function pepemonCardsContract(connection: Connection): PepemonCards {
  return bind(PepemonCards__factory, addressesOf(connection, "pepemon").cards, connection.runner);
}

/** The deployment's `Decks`, as an ethers contract. */
export function decksContract(connection: Connection): Decks {
  return bind(Decks__factory, addressesOf(connection, "pepemon").decks, connection.runner);
}

/** The deployment's `Formats`, as an ethers contract. Refuses a deployment that was made without them. */
export function formatsContract(connection: Connection): Formats {
  const { formats } = addressesOf(connection, "pepemon");
  if (formats === undefined)
    throw new InputError("this deployment has no formats: an earlier release made it with the first card set alone");
  return bind(Formats__factory, formats, connection.runner);
}

export function faucetContract(connection: Connection): TestPPDEX {
  return bind(TestPPDEX__factory, addressesOf(connection, "pepemon").ppdex, connection.runner);
}

export function shopContract(connection: Connection): Shop {
  return bind(Shop__factory, addressesOf(connection, "pepemon").shop, connection.runner);
}

type ShopViews = Pick<Shop, "kits" | "pack" | "packs" | "packsOf" | "sealedPacks">;

/** The views that give a pack's `formatId` or a kit's `saleStart`. On a shop of an earlier release, those are undefined. */
export async function shopViews(connection: Connection): Promise<ShopViews> {
  return ((await earlierShop(connection)) as ShopViews | undefined) ?? shopContract(connection);
}
