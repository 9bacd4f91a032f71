// Usage: npm run -s bench -- [--json] [--gas-only]
import { clearSnapshots } from "@nomicfoundation/hardhat-network-helpers";
import { network } from "hardhat";
import { parseArgs } from "node:util";
import { type Rules, TRANSACTION_GAS_LIMIT } from "../chains/rules";
import { compareSnapshot } from "../snapshots";
import { benchClients, clientTable, missedClientBudgets } from "./clients";
import { benchDemmortal } from "./demmortal";
import { benchEconomy } from "./economy";
import { benchImages } from "./images";
import { benchJourneys } from "./journeys";
import { benchLeague } from "./league";
import { benchLotteryEngine } from "./lottery-engine";
import { benchMarket } from "./market";
import type { Measurement } from "./measure";
import { benchMinting } from "./minting";
import { benchPepemon } from "./pepemon";
import { benchPepemonEngine } from "./pepemon-engine";
import { missedAmsterdamBudgets, missedBudgets, toFigures, toGasSnapshot, toTables } from "./report";
import { benchTournaments } from "./tournaments";

type Bench = (rules: Rules) => Promise<Measurement[]>;

const GAS: Bench[] = [
  benchDemmortal,
  benchMinting,
  benchEconomy,
  benchPepemon,
  benchLeague,
  benchTournaments,
  benchMarket,
  benchJourneys,
  benchImages,
];
const SPEED: Bench[] = [benchLotteryEngine, benchPepemonEngine];

async function runUnder(rules: Rules, benches: Bench[]): Promise<Measurement[]> {
  const all: Measurement[] = [];
  network.config.gas = TRANSACTION_GAS_LIMIT[rules];
  for (const bench of benches) {
    console.error(`Running ${bench.name} under ${rules}`);
    // Addresses are part of a stream's key, so each part starts on a new chain.
    await clearSnapshots();
    await network.provider.send("hardhat_reset", [{ rules }]);
    all.push(...(await bench(rules)));
  }
  return all;
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { json: { type: "boolean" }, "gas-only": { type: "boolean" } } });
  const osaka = await runUnder("osaka", values["gas-only"] ? GAS : [...GAS, ...SPEED]);
  const amsterdam = await runUnder("amsterdam", GAS);
  // Like gas, these are the same on every run, so --gas-only checks them too.
  const clients = await benchClients();
  const figures = { ...toFigures(osaka, amsterdam), clients };
  const tables = [...toTables(osaka, amsterdam), "", ...clientTable(clients)];
  console.log(values.json ? JSON.stringify(figures, null, 2) : tables.join("\n"));

  const problems = [
    ...missedBudgets(osaka),
    ...missedAmsterdamBudgets(amsterdam),
    ...missedClientBudgets(clients),
    ...compareSnapshot("gas", toGasSnapshot(osaka)),
    ...compareSnapshot("gas-amsterdam", figures.amsterdam),
  ];
  for (const line of problems) console.error(line);
  process.exitCode = problems.length > 0 ? 1 : 0;
}

void main();
