import { Contract, getAddress } from "ethers";
import { InputError } from "../../engine";
import { ACCOUNT_CONTRACTS, collectionAddress, type CollectionName, countOf, showNumber } from "../../formats";
import { bind } from "../bind";
import { readHeader } from "../blocks";
import { accountOf, type Connection } from "../connection";
import { UnverifiedError } from "../errors";
import { Courier__factory } from "../generated";
import { readPages } from "../paging";
import { type Batched, send, sendInBatches, type Sent, toSent } from "../sending";
import { checkCode, doubtAccount } from "../verify";

const CARDS = [
  "function isApprovedForAll(address, address) view returns (bool)",
  "function setApprovalForAll(address, bool)",
  "function safeTransferFrom(address, address, uint256)",
  "function holderOnlyUntil(uint256) view returns (uint256)",
];
/** Few enough at once for a free RPC. */
const READS_AT_ONCE = 10;
/** An upper bound for a batch: more than fit in any transaction, but few enough for a node to estimate. */
const MAX_CARDS_PER_BATCH = 1000;

/** Some cards for one receiver. */
export interface Parcel {
  to: string;
  cardIds: readonly number[];
}

type Transfer = { to: string; id: number };

/** Refuses the sender itself, and any address where cards would be lost. */
export function requireReceiver({ deployment }: Connection, from: string, to: string): void {
  const [doubt] = getAddress(to) === from ? [`${from} is the sender itself.`] : doubtAccount(deployment, to);
  if (doubt !== undefined) throw new InputError(`nothing was sent. ${doubt.replace(/\.$/, "")}`);
}

function parcelsOf(transfers: readonly Transfer[]) {
  const byReceiver = new Map<string, number[]>();
  for (const { to, id } of transfers) byReceiver.set(to, [...(byReceiver.get(to) ?? []), id]);
  return Array.from(byReceiver, ([to, cardIds]) => ({ to, cardIds }));
}

/** An approval is for all of a holder's cards, so the code that gets it is checked first. */
async function approveCourier(connection: Connection, cards: Contract, courier: string): Promise<Sent[]> {
  if (!(await checkCode(connection, { [ACCOUNT_CONTRACTS.courier]: courier })).known) {
    throw new UnverifiedError([`The courier at ${courier} does not have the code of any release.`]);
  }
  if (await cards.isApprovedForAll(await accountOf(connection), courier)) return [];
  const approval = cards.setApprovalForAll.populateTransaction(courier, true);
  return [toSent(await send(connection, "Allowing cards to be sent together", approval))];
}

/** For a day after a Demmortal card is upgraded or its craft piece is claimed, the courier cannot move it. */
async function readHolderOnly(connection: Connection, cards: Contract, transfers: readonly Transfer[]) {
  const { timestamp: now } = await readHeader(connection, "latest");
  const times = await readPages<bigint>(transfers.length, READS_AT_ONCE, (offset, count) =>
    Promise.all(transfers.slice(offset, offset + count).map(({ id }) => cards.holderOnlyUntil(id))),
  );
  return new Set(transfers.flatMap(({ id }, index) => (times[index] > now ? id : [])));
}

/**
 * Sends the signer's cards to many accounts, hundreds in each transaction. If one fails, the error says how many cards
 * were sent before it. A deployment of 0.3.0 or earlier has no courier, so there each card takes a transaction.
 * So does a Demmortal card that only its holder can move just now.
 * @example
 * await sendCards(connection, "pepemon", [{ to: friend, cardIds: [2, 3, 4] }]);
 */
export async function sendCards(
  connection: Connection,
  collection: CollectionName,
  parcels: readonly Parcel[],
): Promise<Sent[]> {
  const { deployment, runner } = connection;
  const [from, address] = [await accountOf(connection), collectionAddress(deployment, collection)];
  for (const { to } of parcels) requireReceiver(connection, from, to);
  const transfers = parcels.flatMap(({ to, cardIds }) => cardIds.map((id) => ({ to, id })));
  const cards = new Contract(address, CARDS, runner);
  const courier = transfers.length > 1 ? deployment.accounts?.courier : undefined;
  const byHolder: Batched<Transfer> = {
    batchSize: 1,
    step: ([{ id }]) => `Sending card ${id}`,
    call: ([{ to, id }]) => cards.safeTransferFrom.populateTransaction(from, to, id),
  };
  if (!courier) return (await sendInBatches(connection, transfers, byHolder)).map(toSent);

  const holderOnly = collection === "demmortal" ? await readHolderOnly(connection, cards, transfers) : new Set();
  const together = transfers.filter(({ id }) => !holderOnly.has(id));
  const alone = transfers.filter(({ id }) => holderOnly.has(id));
  const byCourier: Batched<Transfer> = {
    batchSize: MAX_CARDS_PER_BATCH,
    step: ({ length }, done) =>
      `Sending ${countOf(length, "card")}${done > 0 ? `, after ${showNumber(done)} of ${showNumber(transfers.length)}` : ""}`,
    call: (batch) => bind(Courier__factory, courier, runner).sendCards.populateTransaction(address, parcelsOf(batch)),
  };
  const approvals = together.length > 0 ? await approveCourier(connection, cards, courier) : [];
  const batches = await sendInBatches(connection, together, byCourier);
  const singles = await sendInBatches(connection, alone, byHolder);
  return [...approvals, ...[...batches, ...singles].map(toSent)];
}
