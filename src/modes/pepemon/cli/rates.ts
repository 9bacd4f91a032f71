import type { WinRate } from "../engine";

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const interval = ({ low, high }: Pick<WinRate, "low" | "high">) => `${percent(low)} to ${percent(high)}`;
