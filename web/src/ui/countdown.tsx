import { useChainTime } from "../chain/clock";
import { showDuration } from "../lib/words";

/** Counts down to a time on the chain's clock, and then says `after`. */
export function Countdown({ to, after }: { to: number; after: string }) {
  const now = useChainTime();
  return (
    <span class="countdown" role="timer">
      {now === undefined ? "…" : now < to ? showDuration(to - now) : after}
    </span>
  );
}
