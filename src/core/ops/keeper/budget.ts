const HOUR_MS = 3_600_000n;

/** A token bucket for the cost of jobs that pay nothing. It refills at a steady rate, up to one hour's worth. */
export class UnpaidBudget {
  private left: bigint;
  private filledAt = performance.now();

  /** @param perHour In wei. */
  constructor(readonly perHour: bigint) {
    this.left = perHour;
  }

  /**
   * Takes `cost` if anything is left. The budget may go negative, so that a job larger than all of it is still done.
   */
  trySpend(cost: bigint, now = performance.now()): boolean {
    const filled = this.left + (this.perHour * BigInt(Math.round(now - this.filledAt))) / HOUR_MS;
    [this.left, this.filledAt] = [filled < this.perHour ? filled : this.perHour, now];
    if (this.left <= 0n) return false;
    this.left -= cost;
    return true;
  }

  /** Takes what a job turned out to cost beyond its gas. */
  charge(cost: bigint): void {
    this.left -= cost;
  }

  /** Gives back what was taken for a job that was not sent. */
  refund(cost: bigint): void {
    this.left += cost;
  }
}
