import { formatEther } from "ethers";
import { countOf, showTime } from "./display";

/** What to tell a user of each error that a contract can raise, by the error's name. */
export type RevertMessages = Record<string, (values: Record<string, unknown>) => string>;

export const eth = (wei: unknown) => `${formatEther(wei as bigint).replace(/\.0$/, "")} ETH`;
export const percent = (basisPoints: unknown) => `${Number(basisPoints) / 100}%`;
export const time = (seconds: unknown) => showTime(Number(seconds));
export const count = (value: unknown, noun: string) => countOf(Number(value), noun);
export const quoted = (text: unknown) => JSON.stringify(text);
