const HOUR_MS = 3_600_000n;

/** What may be spent on jobs that pay nothing. It fills at a steady rate, up to one hour's worth. */
export class UnpaidBudget {
  private left: bigint;
  private filledAt = Date.now();

  /** @param perHour In wei. */
  constructor(readonly perHour: bigint) {
    this.left = perHour;
  }

  /** Takes `cost` if anything is left. It may go into debt, so that a job dearer than the whole is still done in time. */
  trySpend(cost: bigint, now = Date.now()): boolean {
    const filled = this.left + (this.perHour * BigInt(now - this.filledAt)) / HOUR_MS;
    [this.left, this.filledAt] = [filled < this.perHour ? filled : this.perHour, now];
    if (this.left <= 0n) return false;
    this.left -= cost;
    return true;
  }

  /** Gives back what was taken for a job that was not sent. */
  refund(cost: bigint): void {
    this.left += cost;
  }
}
