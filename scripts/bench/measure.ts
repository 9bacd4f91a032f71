import type { TransactionReceipt, TransactionResponse } from "ethers";
import { ethers, network } from "hardhat";

export interface Cost {
  gas: number;
  /** Storage slots that went from zero to a value. */
  newSlots: number;
}

/** One figure of the benchmark. */
export type Measurement =
  /** Has a budget under `key` in budgets.ts. */
  | ({ kind: "budget"; key: string; note?: string } & Cost)
  /** What an operator or a player pays for several steps together. Its budget, if any, is for Amsterdam. */
  | { kind: "journey"; key: string; label: string; gas: number }
  /** One ERC-721's gas for a mint of 50, and for ten transfers after it. */
  | { kind: "peer"; key: string; label: string; mint50: number; transfers10: number }
  /** The plain way of doing what `key` measures. */
  | { kind: "baseline"; key: string; label: string; gas: number }
  /** Shows how a cost grows. If it has a `key`, it must stay within that budget, or else within `max`. */
  | ({ kind: "growth"; key?: string; max?: number; label: string } & Cost)
  /** A ratio of speeds, with the rates behind it in `note`. */
  | { kind: "engine"; key: string; ratio: number; note: string };

interface Step {
  op: string;
  depth: number;
  stack: string[];
}

const toWord = (hex: string) => BigInt(`0x${hex.replace(/^0x/, "")}`);

/** Follows the call stack through an opcode trace, and lists each slot written as [contract, slot]. */
function slotsWritten(steps: Step[], firstContract: string): [string, bigint][] {
  const contracts = [firstContract];
  const written = new Map<string, [string, bigint]>();
  for (const { op, depth, stack } of steps) {
    const contract = contracts[depth - 1];
    if (op === "CALL" || op === "STATICCALL") contracts[depth] = ethers.toBeHex(toWord(stack[stack.length - 2]), 20);
    if (op === "DELEGATECALL") contracts[depth] = contract;
    if (op === "SSTORE") written.set(`${contract}/${stack.at(-1)}`, [contract, toWord(stack[stack.length - 1])]);
  }
  return [...written.values()];
}

async function countNewSlots({ hash, to, blockNumber }: TransactionReceipt): Promise<number> {
  const options = { disableMemory: true, disableStorage: true };
  const { structLogs } = await network.provider.send("debug_traceTransaction", [hash, options]);
  let count = 0;
  for (const [contract, slot] of slotsWritten(structLogs, to ?? "")) {
    const before = BigInt(await ethers.provider.getStorage(contract, slot, blockNumber - 1));
    const after = BigInt(await ethers.provider.getStorage(contract, slot, blockNumber));
    if (before === 0n && after !== 0n) count++;
  }
  return count;
}

async function receiptOf(sending: Promise<TransactionResponse>): Promise<TransactionReceipt> {
  return (await (await sending).wait()) as TransactionReceipt;
}

export async function gasOf(sending: Promise<TransactionResponse>): Promise<number> {
  return Number((await receiptOf(sending)).gasUsed);
}

/** Traces every opcode, which is slow for millions of gas: use `gasOf` for long series. */
export async function costOf(sending: Promise<TransactionResponse>): Promise<Cost> {
  const receipt = await receiptOf(sending);
  return { gas: Number(receipt.gasUsed), newSlots: await countNewSlots(receipt) };
}

export function totalOf(costs: Cost[]): Cost {
  return costs.reduce((a, b) => ({ gas: a.gas + b.gas, newSlots: a.newSlots + b.newSlots }), { gas: 0, newSlots: 0 });
}
