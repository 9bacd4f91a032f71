import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { z } from "zod";
import { InputError } from "../../engine";
import { toJson, wholeNumberText } from "../../formats";
import { type Anvil, runKeeper, shippedSettings, withAnvil } from "../../ops";
import { type Cli, flag, type Report } from "../command";
import type { Context } from "../context";
import { writeJsonFile } from "../files";
import { playSmallDeck, playWeek } from "./lottery";
import { playNewcomer } from "./newcomer";
import { type PageServer, servePage } from "./page-server";
import { runSparringPartner } from "./sparring";
import { type Act, setStage, type Stage } from "./stage";

/** Short, so that a visitor of the page soon sees a draw happen. */
const DAY_SECONDS = 120;
const DELAY_BLOCKS = 5;

async function setMainStage(anvil: Anvil, context: Context): Promise<Stage> {
  const settings = shippedSettings("local");
  settings.entropy = { kind: "blockHash", delayBlocks: DELAY_BLOCKS, blockSeconds: 1 };
  settings.demmortal.periodSeconds = DAY_SECONDS;
  return setStage(anvil, settings, context.progress);
}

async function playUpgrade(anvil: Anvil, context: Context): Promise<Act> {
  const local = shippedSettings("local");
  const settings = { ...local, pepemon: undefined, demmortal: { ...local.demmortal, periodSeconds: DAY_SECONDS } };
  return playSmallDeck(await setStage(anvil, settings, context.progress), context.progress);
}

/** Returns the deployment record's path. */
async function saveRun(folder: string, stage: Stage, acts: Act[]): Promise<string> {
  for (const { name, verification } of acts.flatMap(({ checks }) => checks)) {
    await writeJsonFile(path.join(folder, "proofs", `${name}.json`), verification.proof);
  }
  const deploymentFile = path.resolve(folder, "deployment.json");
  await writeJsonFile(deploymentFile, stage.reader.deployment);
  return deploymentFile;
}

async function tellDemo(anvil: Anvil, context: Context, out?: string): Promise<Report> {
  const stage = await setMainStage(anvil, context);
  const acts = [
    await playWeek(stage, context.progress),
    await playUpgrade(anvil, context),
    await playNewcomer(stage, context.progress),
  ];
  if (out !== undefined) await saveRun(out, stage, acts);

  const checks = acts
    .flatMap((act) => act.checks)
    .map(({ name, verification: { kind, subject, status, differences } }) => ({
      name,
      kind,
      subject,
      status,
      differences,
    }));
  const matched = checks.filter(({ status }) => status === "match").length;
  const allMatch = matched === checks.length;
  return {
    json: { status: allMatch ? "match" : "mismatch", deployment: stage.reader.deployment, checks },
    lines: [
      ...acts.flatMap(({ lines }) => [...lines, ""]),
      `${matched} of ${checks.length} checks match. The local chain is stopped.`,
      out === undefined
        ? "To play in a browser, run the demo with --serve."
        : `The deployment record and the proofs are in ${out}.`,
    ],
    exitCode: allMatch ? 0 : 1,
  };
}

async function serveDemo(anvil: Anvil, context: Context, page: PageServer, folder: string): Promise<undefined> {
  const stage = await setMainStage(anvil, context);
  const deploymentFile = await saveRun(folder, stage, [
    await playWeek(stage, context.progress),
    await playNewcomer(stage, context.progress),
  ]);
  const visitor = stage.wallet("visitor");
  page.publish("deployment.json", stage.reader.deployment);
  page.publish("demo.json", { privateKey: visitor.privateKey });
  await stage.reader.provider.send("evm_setIntervalMining", [1]);

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const lines = [
    `Play at ${page.url} with the funded demo account ${visitor.address}.`,
    `The rival ${stage.wallet("rival").address} waits in the ranked queue, and accepts challenges.`,
    `For commands: export FAIRDECK_RPC_URL=${anvil.url} FAIRDECK_DEPLOYMENT=${deploymentFile}`,
    "Press Ctrl+C to stop.",
  ];
  const ready = {
    url: page.url,
    rpcUrl: anvil.url,
    account: visitor.address,
    rival: stage.wallet("rival").address,
    deploymentFile,
  };
  context.print(...(context.json ? [toJson(ready, 0)] : lines));
  await Promise.all([
    runKeeper(stage.as("keeper"), { signal: stop.signal, intervalMs: 1000 }),
    runSparringPartner(stage.as("rival"), stop.signal, context.warn),
  ]);
}

export function registerDemoCommand(cli: Cli): void {
  cli.command("demo", {
    summary: "Play and verify both games on a local chain",
    options: {
      out: z.string().optional().describe("leave the deployment record and the proofs in this folder"),
      serve: flag("keep the chain and a keeper running, and serve the web page on loopback"),
      port: wholeNumberText(0, 65_535).optional().describe("the page's port (default: a free one)"),
    },
    async run({ out, serve, port }, context) {
      if (port !== undefined && !serve) throw new InputError("--port goes with --serve");
      context.progress("Starting a local chain");
      // The chain starts six days of the game ago, so that its clock is right once the week is played.
      const chain = { args: ["--timestamp", String(Math.floor(Date.now() / 1000) - 6 * DAY_SECONDS)] };
      if (!serve) return withAnvil(chain, (anvil) => tellDemo(anvil, context, out));

      const page = await servePage(port ?? 0);
      const scratch = await mkdtemp(path.join(tmpdir(), "fairdeck-demo-"));
      try {
        return await withAnvil(chain, (anvil) => serveDemo(anvil, context, page, out ?? scratch));
      } finally {
        page.close();
        await rm(scratch, { recursive: true, force: true });
      }
    },
  });
}
