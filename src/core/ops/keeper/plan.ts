import type { UnpaidBudget } from "./budget";
import { type SimulatedJob, URGENCIES } from "./search";

/** Below this, jobs are cheaper in transactions of their own than in a batch. */
const SMALLEST_BATCH = 4;

/** What the next block and the keeper's balance allow. */
export interface BlockAllowance {
  gas: bigint;
  /** What a unit of gas is expected to cost, in wei. */
  gasPrice: bigint;
  budget: UnpaidBudget;
}

export interface Plan {
  /** The jobs of each transaction, in the order of their nonces. */
  transactions: SimulatedJob[][];
  /** Unpaid jobs for which the budget has nothing left. */
  overBudget: SimulatedJob[];
}

const rankOf = ({ urgency, earns }: SimulatedJob) => 2 * URGENCIES.indexOf(urgency) + Number(earns === 0n);
export const isBudgeted = ({ urgency, earns }: SimulatedJob) => earns === 0n && urgency !== "now" && urgency !== "seed";

/** The most urgent first, then the paid, then the oldest. Urgent jobs keep their order, as one may need another. */
export function inOrder(jobs: SimulatedJob[]): SimulatedJob[] {
  const distinct = [...new Map(jobs.map((job) => [job.key, job])).values()];
  const [now, later] = [true, false].map((is) => distinct.filter(({ urgency }) => (urgency === "now") === is));
  return [...now, ...later.sort((a, b) => rankOf(a) - rankOf(b) || (a.ticket ?? 0) - (b.ticket ?? 0))];
}

/** Jobs of different parts may share a batch if they need a beacon, since each was simulated after its beacon. */
function mayShareBatch(a: SimulatedJob, b: SimulatedJob): boolean {
  if (a.isWithBeacon || b.isWithBeacon) return a.isWithBeacon === b.isWithBeacon;
  return a.part === b.part && a.urgency === b.urgency;
}

/** Chooses the next block's transactions from jobs that are `inOrder`. Only jobs simulated together share a batch. */
export function planBlock(jobs: SimulatedJob[], { gas, gasPrice, budget }: BlockAllowance): Plan {
  const groups: SimulatedJob[][] = [];
  const overBudget: SimulatedJob[] = [];
  let gasLeft = gas;
  for (const job of jobs) {
    if (job.gas > gasLeft && groups.length > 0) break;
    if (isBudgeted(job) && !budget.trySpend(job.gas * gasPrice)) {
      overBudget.push(job);
      continue;
    }
    gasLeft -= job.gas;
    const group = groups.find(([first]) => mayShareBatch(first, job));
    if (group === undefined) groups.push([job]);
    else group.push(job);
  }
  const isBatched = (group: SimulatedJob[]) => group.length >= SMALLEST_BATCH || group[0].isWithBeacon;
  const transactions = groups.flatMap((group) => (isBatched(group) ? [group] : group.map((job) => [job])));
  return { transactions, overBudget };
}
