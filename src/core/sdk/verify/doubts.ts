// Warnings ("doubts") about values that the contracts allow, but that are usually mistakes.
import { getAddress, parseEther } from "ethers";
import { type Deployment, MODE_NAMES, sourcesIn } from "../../formats";
import { showBps, showEther, showWhen } from "../../formats/display";
import { DAY } from "../../formats/terms";

const FAR_OFF = 180 * DAY;
const MAX_USUAL_FEE = parseEther("0.05");
const SMALLEST_SHARE_BPS = 25;

export const doubtIf = (isDoubtful: boolean, sentence: string) => (isDoubtful ? [sentence] : []);

/** @param what Such as "The sale ends". */
export function doubtTime(what: string, time: number, now: number): string[] {
  return doubtIf(time < now - DAY || time > now + FAR_OFF, `${what} at ${showWhen(time, now)}. Is the date right?`);
}

export function doubtFee(what: string, wei: bigint): string[] {
  return doubtIf(wei > MAX_USUAL_FEE, `${what} is ${showEther(wei)}, though it only has to pay for gas.`);
}

/** A percentage that was typed where basis points belong, or the other way round. */
export function doubtShare(what: string, bps: number, least = SMALLEST_SHARE_BPS): string[] {
  return doubtIf(bps > 0 && bps < least, `${what} is only ${showBps(bps)}. Did you mean ${showBps(100 * bps)}?`);
}

/** An address from which nobody can take anything: a precompile, one for burning, or one of the games' contracts. */
export function doubtAccount(deployment: Deployment, account: string): string[] {
  const contracts = [
    ...sourcesIn(deployment).map(({ address }) => address),
    ...[...MODE_NAMES, "accounts" as const].flatMap((name) => Object.values<string>(deployment[name] ?? {})),
  ];
  return [
    ...doubtIf(BigInt(account) <= 0xffffn, `Nobody has the key of ${account}.`),
    ...doubtIf(contracts.includes(getAddress(account)), `${account} is one of this deployment's own contracts.`),
  ];
}
