import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type Connection, readHeader } from "../../../src/sdk";

export interface Head {
  block: number;
  timestamp: number;
  /** When the page first saw this block, by `performance.now()`. */
  seenAt: number;
}

export const HeadContext = createContext<Head | undefined>(undefined);

export function headReader(connection: Connection): () => Promise<Head> {
  let head: Head | undefined;
  return async () => {
    const { number, timestamp } = await readHeader(connection, "latest");
    if (number !== head?.block) head = { block: number, timestamp, seenAt: performance.now() };
    return head;
  };
}

/** The chain's time, ticking each second. The visitor's clock may be wrong, and a local chain's may be days ahead. */
export function useChainTime(): number | undefined {
  const head = useContext(HeadContext);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return head && head.timestamp + (performance.now() - head.seenAt) / 1000;
}
