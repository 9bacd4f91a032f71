import { useQuery } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "./session";
import { headQuery } from "./use-network";

const FAST_POLL_MS = 3000;
const FAST_POLL_SECONDS = 30;

/** The chain's time, ticking each second. The visitor's clock may be wrong, and a local chain's may be days ahead. */
export function useChainTime(): number | undefined {
  const head = useSession().network.link?.head;
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return head && head.timestamp + (performance.now() - head.seenAt) / 1000;
}

/** Polls more often for half a minute from `time`, when what the visitor is watching for should come. */
export function useFastPolling(time: number, now: number | undefined): void {
  const { link } = useSession().network;
  const isDue = now !== undefined && now >= time && now < time + FAST_POLL_SECONDS && !link?.isSlowed;
  useQuery({ ...headQuery(link), refetchInterval: isDue && FAST_POLL_MS, notifyOnChangeProps: [] });
}
