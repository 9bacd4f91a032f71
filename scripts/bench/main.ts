// Usage: npm run -s bench -- [--json] [--gas-only]
import { reset } from "@nomicfoundation/hardhat-network-helpers";
import { parseArgs } from "node:util";
import { compareSnapshot } from "../snapshots";
import { benchDemmortal } from "./demmortal";
import { benchEconomy } from "./economy";
import { benchLotteryEngine } from "./lottery-engine";
import type { Measurement } from "./measure";
import { benchPepemon } from "./pepemon";
import { benchPepemonEngine } from "./pepemon-engine";
import { missedBudgets, toFigures, toGasSnapshot, toTables } from "./report";

const GAS = [benchDemmortal, benchEconomy, benchPepemon];
const SPEED = [benchLotteryEngine, benchPepemonEngine];

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { json: { type: "boolean" }, "gas-only": { type: "boolean" } } });
  const all: Measurement[] = [];
  for (const bench of values["gas-only"] ? GAS : [...GAS, ...SPEED]) {
    console.error(`Running ${bench.name}`);
    // Addresses are part of a stream's key, so each part starts on a new chain.
    await reset();
    all.push(...(await bench()));
  }
  console.log(values.json ? JSON.stringify(toFigures(all), null, 2) : toTables(all).join("\n"));

  const problems = [...missedBudgets(all), ...compareSnapshot("gas", toGasSnapshot(all))];
  for (const line of problems) console.error(line);
  process.exitCode = problems.length > 0 ? 1 : 0;
}

void main();
