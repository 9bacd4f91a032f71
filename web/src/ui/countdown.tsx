import { useChainTime } from "../chain/clock";
import { showDuration } from "../lib/format";

/** Counts down to a time on the chain's clock, and then says `after`. */
export function Countdown({ to, lead = "", after }: { to: number; lead?: string; after: string }) {
  const now = useChainTime();
  return (
    <span class="countdown" role="timer">
      {now === undefined ? "…" : now < to ? lead + showDuration(to - now) : after}
    </span>
  );
}
