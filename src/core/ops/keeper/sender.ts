import { formatAmount } from "../../formats";
import {
  accountOf,
  type Connection,
  explained,
  pause,
  readBlockGasLimit,
  readGasMarket,
  readHeader,
  type Sender,
  showEther,
  signerOf,
} from "../../sdk";
import { UnpaidBudget } from "./budget";
import { batchSizesOf, BUSY_INTERVAL_MS, KEEPER_DEFAULTS, type KeeperLoopOptions, loggerOf } from "./options";
import type { Part } from "./parts";
import { performAll, type JobResult } from "./perform";
import { isBudgeted, type BlockAllowance, planBlock } from "./plan";
import { type SimulatedJob, search } from "./search";
import type { StallWatch } from "./stall";

/** A node may drop a transaction silently, and every later nonce then waits for it, so it is rebroadcast this often. */
const REBROADCAST_MS = 4000;
const QUIET_AFTER_DEFERRAL_MS = 5 * 60_000;

/** Sends the jobs of every deployment on one chain, since they share the account's nonces, balance and budget. */
export class JobSender {
  private readonly budget: UnpaidBudget;
  private readonly deferredAt = new Map<Part, number>();

  /** @param urgentParts The parts whose jobs may replace pending transactions that are late. */
  constructor(
    private readonly connections: Connection[],
    private readonly urgentParts: Part[],
    private readonly options: KeeperLoopOptions,
    private readonly stalls: StallWatch,
  ) {
    this.budget = new UnpaidBudget(options.unpaidBudget ?? KEEPER_DEFAULTS.unpaidBudget);
  }

  private get chain(): Connection {
    return this.connections[0];
  }

  async warnOfLowBalance(balance: bigint): Promise<void> {
    if (balance >= (this.options.lowBalance ?? KEEPER_DEFAULTS.lowBalance)) return;
    const fields = { account: await accountOf(this.chain), eth: formatAmount(balance) };
    loggerOf(this.chain, this.options)("lowBalance", fields);
  }

  /** Sends as many of the jobs as one block should take, and waits for them. Those over the budget are "deferred". */
  async send(jobs: SimulatedJob[], balance: bigint): Promise<JobResult[]> {
    const allowance = await this.readAllowance(balance);
    const { transactions, overBudget } = planBlock(jobs, allowance);
    this.logOverBudget(overBudget);
    const performed = transactions.length === 0 ? [] : await this.deliver(transactions);
    for (const { job, isMined, dataFee = 0n } of performed.filter(({ job }) => isBudgeted(job))) {
      if (isMined) this.budget.charge(dataFee);
      else this.budget.refund(job.gas * allowance.gasPrice);
    }
    return [...performed, ...overBudget.map((job): JobResult => ({ job, outcome: "deferred", isMined: false }))];
  }

  /** Limits the gas to half a block, so that all of it is mined at once, and to what the balance can pay for. */
  private async readAllowance(balance: bigint): Promise<BlockAllowance> {
    const { provider } = this.chain;
    const [{ baseFee, tip }, blockGas] = await explained(
      Promise.all([readGasMarket(provider), readBlockGasLimit(provider)]),
    );
    const affordable = balance / (2n * (2n * baseFee + tip) + 1n);
    return {
      gas: affordable < blockGas / 2n ? affordable : blockGas / 2n,
      gasPrice: baseFee + tip,
      budget: this.budget,
    };
  }

  private logOverBudget(jobs: SimulatedJob[]): void {
    const reason = `it pays nothing, and the budget of ${showEther(this.budget.perHour)} an hour for unpaid jobs is spent`;
    for (const { part, subject } of jobs) {
      if (performance.now() < (this.deferredAt.get(part) ?? -Infinity) + QUIET_AFTER_DEFERRAL_MS) continue;
      this.deferredAt.set(part, performance.now());
      part.log("deferred", { ...subject, reason });
    }
  }

  private readNonce = async () =>
    explained(this.chain.provider.getTransactionCount(await accountOf(this.chain), "latest"));

  private async deliver(transactions: SimulatedJob[][]): Promise<JobResult[]> {
    const { provider, deployment, feeCeiling } = this.chain;
    // The mined count, not the pending one: a transaction that was left stuck is replaced, not queued behind.
    const nonce = await this.readNonce();
    const wait = new AbortController();
    const stop = () => wait.abort();
    this.options.signal?.throwIfAborted();
    this.options.signal?.addEventListener("abort", stop);
    const sender: Sender = {
      ...this.options,
      feeCeiling: this.options.feeCeiling ?? feeCeiling,
      provider,
      signer: signerOf(this.chain),
      chainId: deployment.chainId,
      rebroadcastMs: REBROADCAST_MS,
      signal: wait.signal,
    };
    void this.watch(transactions, nonce, wait);
    return performAll(sender, transactions, nonce).finally(() => {
      stop();
      this.options.signal?.removeEventListener("abort", stop);
    });
  }

  /** Ends the wait for transactions that can no longer be mined, or that stand in the way of an urgent job. */
  private async watch(transactions: SimulatedJob[][], nonce: number, wait: AbortController): Promise<void> {
    const sent = new Set(transactions.flat().map(({ key }) => key));
    const sizes = batchSizesOf(this.options);
    // By hash, since a reorg may leave the height as it was.
    let lastHash: string | undefined;

    const findReason = async () => {
      const head = await readHeader(this.chain, "latest");
      this.stalls.see(head);
      const [isFirst, isNew] = [lastHash === undefined, head.hash !== lastHash];
      lastHash = head.hash;
      if (!isNew) return undefined;
      const mined = (await this.readNonce()) - nonce;
      if (mined < 0) return "a reorg undid earlier transactions";
      if (mined > 0 || isFirst) return undefined;
      const urgent = await Promise.all(this.urgentParts.map((part) => search(part, head, sizes, new Set(sent))));
      return urgent.flat().length > 0 ? "an urgent job takes the place of transactions that are late" : undefined;
    };
    while (!wait.signal.aborted) {
      const reason = await pause(this.options.pollingMs ?? BUSY_INTERVAL_MS, wait.signal)
        .then(findReason)
        .catch(() => void (wait.signal.aborted || this.stalls.see()));
      if (reason === undefined || wait.signal.aborted) continue;
      loggerOf(this.chain, this.options)("replanned", { reason });
      wait.abort();
    }
  }
}
