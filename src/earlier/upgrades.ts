// The cards of releases 0.2.0 and 0.3.0 are upgraded one guild at a time.
import { Contract } from "ethers";
import { addressesOf, type Connection } from "../core/sdk/connection";
import { cardsContract } from "../modes/demmortal/sdk/contracts";
import { unlessMissing } from "./missing-functions";

export async function upgradesOneStep(connection: Connection): Promise<boolean> {
  return (await unlessMissing(cardsContract(connection).holderOnlyUntil(1))) === undefined;
}

export function oneStepUpgrade(connection: Connection, id: number) {
  const cards = new Contract(addressesOf(connection, "demmortal").cards, ["function upgrade(uint256 id)"]);
  return cards.upgrade.populateTransaction(id);
}
