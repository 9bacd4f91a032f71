import type { Outcome } from "../../chain/transactions";
import { href } from "../../lib/route";

export function battleBegun({ battleId }: { battleId: number }): Outcome {
  return {
    text: `Battle ${battleId} has begun.`,
    next: { label: "Watch", href: href("battles", battleId), follow: true },
  };
}
