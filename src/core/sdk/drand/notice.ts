import { unlessMissing } from "../../../earlier/missing-functions";
import { InputError } from "../../engine";
import { showTime } from "../../formats";
import { refundsOnExpiry } from "../chance/contract";
import type { Connection } from "../connection";
import { TransactionError } from "../errors";
import { type Sent, toSent } from "../sending/receipts";
import { send } from "../sending/send";
import { fetchBeacon } from "./relays";
import { type Beacon, drandContract, readDrandTerms, submitBeacon } from "./source";

/** Someone's claim that drand has stopped. Any beacon that is due after it cancels it. */
export interface DrandNotice {
  /** Unix times. After `endsAt`, every game that still waits for a beacon is refunded. */
  postedAt: number;
  endsAt: number;
}

/** The notice that stands on a drand source, or null. */
export async function readDrandNotice(connection: Connection): Promise<DrandNotice | null> {
  const postedAt = Number((await unlessMissing(drandContract(connection).noticeTime())) ?? 0n);
  return postedAt === 0 ? null : { postedAt, endsAt: postedAt + (await readDrandTerms(connection)).waitSeconds };
}

/** Says on chain that drand has stopped, which starts the wait for refunds. Anyone may. */
export async function postDrandNotice(connection: Connection): Promise<Sent> {
  if (!(await refundsOnExpiry(connection)))
    throw new InputError("this deployment's source of chance does not accept a notice that drand has stopped");
  return toSent(
    await send(connection, "Posting the notice", drandContract(connection).postNotice.populateTransaction()),
  );
}

/** The first beacon that cancels a notice, if a relay has it. */
export async function fetchCancellingBeacon(connection: Connection, { postedAt }: DrandNotice): Promise<Beacon | null> {
  const { publicKey, genesisTime, periodSeconds } = await readDrandTerms(connection);
  const round = Math.floor((postedAt - genesisTime) / periodSeconds) + 2;
  return (await fetchBeacon(connection.drandUrls, publicKey, round)).beacon;
}

/** Shows the contract that drand is running, with a beacon from a relay. Anyone may. Null if no notice stands. */
export async function cancelDrandNotice(connection: Connection): Promise<Sent | null> {
  const notice = await readDrandNotice(connection);
  if (notice === null) return null;
  const beacon = await fetchCancellingBeacon(connection, notice);
  if (beacon === null) throw new TransactionError("no relay gave a beacon that is newer than the notice");
  return toSent(await submitBeacon(connection, beacon));
}

/** What a notice means for players, at the chain's time `now`. */
export function showDrandNotice({ postedAt, endsAt }: DrandNotice, now: number): string {
  const claim = `A notice of ${showTime(postedAt)} says that drand has stopped.`;
  return now > endsAt
    ? `${claim} No beacon has cancelled it, so games that wait for one are refunded.`
    : `${claim} Unless a newer beacon cancels it by ${showTime(endsAt)}, games that wait for one will be refunded.`;
}
