import { InputError } from "../core/engine";
import { accountOf, type Connection, explained } from "../core/sdk";

/** A stopped run may have left a transaction on its way, which the chain does not show yet and a second run would repeat. */
export async function requireNothingPending(connection: Connection): Promise<void> {
  const account = await accountOf(connection);
  const count = (tag: string) => explained(connection.provider.getTransactionCount(account, tag));
  if ((await count("pending")) > (await count("latest")))
    throw new InputError(`a transaction of ${account} is not mined yet; run this again once it is`);
}
