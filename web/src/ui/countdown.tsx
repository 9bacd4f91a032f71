import { useChainTime, useFastPolling } from "../chain/clock";
import { showDuration } from "../lib/format";

interface CountdownProps {
  to: number;
  lead?: string;
  after: string;
  /** Something will happen on chain then, which the page should not be late for. */
  awaited?: boolean;
}

/** Counts down to a time on the chain's clock, and then says `after`. */
export function Countdown({ to, lead = "", after, awaited = false }: CountdownProps) {
  const now = useChainTime();
  useFastPolling(awaited ? to : Infinity, now);
  return (
    <span class="countdown" role="timer">
      {now === undefined ? "…" : now < to ? lead + showDuration(to - now) : after}
    </span>
  );
}
