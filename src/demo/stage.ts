import type { Wallet } from "ethers";
import type { NetworkSettings } from "../core/formats";
import type { Anvil } from "../core/ops/anvil";
import { deploy } from "../core/ops/deploy/deploy";
import { shippedSettings } from "../core/ops/networks";
import { type Connection, openRpc, type Verification, withSigner } from "../core/sdk";
import { connect } from "../core/sdk/checked-connection";
import { DEMO_TIMELOCK } from "../modes/tournaments/sdk";
import type { Narrator } from "./narrator";
import { serveLocalTimelock } from "./timelock";

/** Which of Anvil's accounts plays whom. */
const ROLES = ["operator", "keeper", "newcomer", "rival", "visitor", "holderA", "holderB", "holderC"] as const;
export type Role = (typeof ROLES)[number];

/** Short, so that a visitor of the page soon sees a draw happen. */
export const DAY_SECONDS = 120;
const DELAY_BLOCKS = 5;
const MARGIN_SECONDS = 30;
const POLLING_MS = 20;

/** One deployment on the demo's chain, whose blocks and clock the demo controls. */
export interface Stage {
  narrator: Narrator;
  /** Reads only, as any holder would. */
  reader: Connection;
  wallet(role: Role): Wallet;
  as(role: Role): Connection;
  /** Mines until a ticket's block is in the past. */
  passTicket(ticket: number): Promise<void>;
  /** Moves the chain's clock forward to a Unix time, unless it is there already. */
  skipTo(time: number): Promise<void>;
}

/** One part of the demo: its output, and the results that it has verified. */
export interface Act {
  lines: string[];
  checks: { name: string; verification: Verification }[];
}

export async function setStage(anvil: Anvil, settings: NetworkSettings, narrator: Narrator): Promise<Stage> {
  const wallet = (role: Role) => anvil.account(ROLES.indexOf(role));
  const record = await deploy({
    settings,
    rpc: anvil.url,
    signer: wallet("operator"),
    pollingMs: POLLING_MS,
    onProgress: narrator.step,
  });
  const reader = await connect({
    deployment: { ...record, publicRpc: anvil.url },
    rpc: anvil.url,
    pollingMs: POLLING_MS,
  });
  const { provider } = reader;
  return {
    narrator,
    reader,
    wallet,
    as: (role) => withSigner(reader, wallet(role)),
    async passTicket(ticket) {
      const missing = ticket + 1 - (await provider.getBlockNumber());
      if (missing > 0) await provider.send("anvil_mine", [missing]);
    },
    async skipTo(time) {
      const latest = await provider.getBlock("latest");
      if (latest !== null && latest.timestamp < time) await provider.send("evm_mine", [time]);
    },
  };
}

/** The deployment of both games. Its timelock relay runs until `signal` aborts. */
export async function setMainStage(anvil: Anvil, narrator: Narrator, signal: AbortSignal): Promise<Stage> {
  narrator.announce("Deploying both games on a local chain");
  const settings = shippedSettings("local");
  const node = openRpc(anvil.url, anvil.chainId);
  const relay = await serveLocalTimelock(async () => Number((await node.getBlock("latest"))?.timestamp), signal);
  settings.relays = { timelock: [relay] };
  settings.tournaments &&= { ...settings.tournaments, marginSeconds: MARGIN_SECONDS, timelockNetwork: DEMO_TIMELOCK };
  settings.entropy = { kind: "blockHash", delayBlocks: DELAY_BLOCKS, blockSeconds: 1 };
  settings.demmortal.periodSeconds = DAY_SECONDS;
  return setStage(anvil, settings, narrator);
}
