import { InputError } from "../../../core/engine";
import { type Connection, send, type Sent, toSent } from "../../../core/sdk";
import { cardsContract } from "./contracts";

const BASIS_POINTS = 10_000;

/** What markets are asked to pay on each sale of a card or a piece (ERC-2981). */
export interface DemmortalRoyalty {
  receiver: string;
  /** The share of the price, in basis points. */
  bps: number;
}

/** The royalty's rate and receiver, which are the same for every card and piece. */
export async function readDemmortalRoyalty(connection: Connection): Promise<DemmortalRoyalty> {
  const [receiver, bps] = await cardsContract(connection).royaltyInfo(1, BASIS_POINTS);
  return { receiver, bps: Number(bps) };
}

/** Owner only. Changes the royalty's rate, up to 1,000 basis points, or its receiver. What is left out stays. */
export async function setDemmortalRoyalty(
  connection: Connection,
  change: Partial<DemmortalRoyalty>,
): Promise<Sent & DemmortalRoyalty> {
  const before = await readDemmortalRoyalty(connection);
  const { receiver = before.receiver, bps = before.bps } = change;
  if (!Number.isInteger(bps) || bps < 0 || bps > BASIS_POINTS) {
    throw new InputError(`a royalty is a share of the price in whole basis points, not ${bps}`);
  }
  const call = cardsContract(connection).setRoyalty.populateTransaction(receiver, bps);
  return { ...toSent(await send(connection, "Setting the royalty", call)), receiver, bps };
}
