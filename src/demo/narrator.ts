import type { Context } from "../core/cli/context";
import { formatAmount } from "../core/formats";
import type { TokenInfo, Verification } from "../core/sdk";

const ROUNDED = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const ETHER = { symbol: "ETH", decimals: 18 };

/** Formats the demo's output: two screens by default, or everything with `--verbose`. */
export interface Narrator {
  verbose: boolean;
  /** Says which part of the demo is running. */
  announce(part: string): void;
  /** Says which step of it is running, if verbose. */
  step(step: string): void;
  /** In ether, unless a token is given. Exact if verbose. */
  amount(amount: bigint, token?: Pick<TokenInfo, "symbol" | "decimals">): string;
  /** Describes a verdict. A match is shown only if verbose, since the demo's last lines count the matches. */
  verdict(verification: Verification): string[];
}

export function createNarrator({ progress }: Context, verbose: boolean): Narrator {
  return {
    verbose,
    announce: progress,
    step: verbose ? progress : () => undefined,
    amount(amount, { symbol, decimals } = ETHER) {
      const exact = formatAmount(amount, decimals);
      return `${verbose ? exact : ROUNDED.format(Number(exact))} ${symbol}`;
    },
    verdict({ subject, status, differences }) {
      if (status !== "match") return [`MISMATCH: ${subject} differs from its replay at ${differences[0].where}.`];
      return verbose ? [`Verified: ${subject} matches its replay.`] : [];
    },
  };
}

/** Keeps the first and the last lines of a story. */
export function abridge(lines: string[], first: number, last: number): string[] {
  return lines.length <= first + last + 1 ? lines : [...lines.slice(0, first), "  ...", ...lines.slice(-last)];
}
