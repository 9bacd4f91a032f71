// The keeper's side of drand's notices: it posts one when drand seems to have stopped, and cancels a false one.
import { DAY } from "../../formats";
import {
  type Connection,
  drandContract,
  fetchCancellingBeacon,
  readDrandNotice,
  readDrandTerms,
  refundsOnExpiry,
} from "../../sdk";
import { toWords } from "../../sdk/drand/bls";
import { type Job, type JobFinder, type ModeJobs, type Pass, withoutTickets } from "./jobs";

/**
 * How long the keeper waits before it posts or cancels a notice: a tenth of `waitSeconds`, and a day at most. By then a
 * game's own beacon has usually cancelled a false notice, so false notices cannot drain the keeper's balance.
 */
async function readNoticeDelay(connection: Connection): Promise<number> {
  return Math.min(DAY, (await readDrandTerms(connection)).waitSeconds / 10);
}

/** For a beacon that no relay gives, and that has been due since `dueTime`. */
export async function postNoticeJobs({ connection, head }: Pass, dueTime: number): Promise<Job[]> {
  if (head.timestamp < dueTime + (await readNoticeDelay(connection))) return [];
  if (!(await refundsOnExpiry(connection)) || (await readDrandNotice(connection)) !== null) return [];
  return [{ job: "postNotice", fields: {}, call: () => drandContract(connection).postNotice.populateTransaction() }];
}

const notices: JobFinder = async ({ connection, head }) =>
  withoutTickets(async () => {
    const notice = await readDrandNotice(connection);
    if (notice === null || head.timestamp < notice.postedAt + (await readNoticeDelay(connection))) return [];
    const beacon = await fetchCancellingBeacon(connection, notice);
    if (beacon === null) return [];
    const [x, y] = toWords(beacon.signature);
    const call = () => drandContract(connection).submitBeacon.populateTransaction(beacon.round, [x, y]);
    return [{ job: "cancelNotice", fields: { ticket: beacon.round }, call, urgency: "seed" }];
  });

export const noticeJobs: ModeJobs = { finders: {}, occasionalFinders: { notices }, overtakenErrors: [] };
