import { estimateShare } from "../../../core/engine";

/** A share of battles won, from 0 to 1, with its 95% interval. */
export interface WinRate {
  winRate: number;
  low: number;
  high: number;
}

export function winRate(wins: number, battles: number): WinRate {
  const { value, low, high } = estimateShare(wins, battles);
  return { winRate: value, low, high };
}
