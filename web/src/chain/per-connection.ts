import type { Connection } from "../../../src/sdk";

/** A store for each connection, so that nothing which one RPC said, or failed to say, outlives the choice of another. */
export function perConnection<Store>(create: () => Store): (connection: Connection) => Store {
  const stores = new WeakMap<Connection, Store>();
  return (connection) => {
    const store = stores.get(connection) ?? create();
    stores.set(connection, store);
    return store;
  };
}
