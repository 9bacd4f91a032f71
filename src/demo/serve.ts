import { computeAddress, encryptKeystoreJson, parseEther, type Wallet } from "ethers";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Context } from "../core/cli/context";
import { writeJsonFile } from "../core/cli/files";
import { untilSignalled } from "../core/cli/signals";
import { showEther, toJson } from "../core/formats";
import { invitationLink } from "../core/formats/invitation-link";
import type { Anvil } from "../core/ops/anvil";
import { runKeeper } from "../core/ops/keeper/keeper";
import type { KeeperEvent } from "../core/ops/keeper/log";
import { fundInvitations, newInvitation } from "../core/sdk/accounts/invitations";
import { playLeague } from "./league";
import { playWeek } from "./lottery";
import { playMarket } from "./market";
import type { Narrator } from "./narrator";
import { playNewcomer } from "./newcomer";
import type { PageServer } from "./page-server";
import { RIVALS_LIMIT, runRival } from "./rival";
import { saveRun } from "./saved-run";
import { setMainStage, type Stage } from "./stage";
import { playTournament } from "./tournament";

/** The key is one of Anvil's public ones, so its keystore need not be slow to open, nor its password secret. */
const PASSWORD = "demo";
const QUICK_TO_OPEN = { scrypt: { N: 1024 } };

const INVITATION_WEI = parseEther("1");

const forShell = (word: string) => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

async function saveKeystore(folder: string, { address, privateKey }: Wallet): Promise<string> {
  const file = path.join(folder, "keystore.json");
  await writeJsonFile(file, JSON.parse(await encryptKeystoreJson({ address, privateKey }, PASSWORD, QUICK_TO_OPEN)));
  return file;
}

async function invite(stage: Stage, page: string): Promise<string> {
  const invitation = newInvitation(stage.reader);
  await fundInvitations(stage.as("operator"), [computeAddress(invitation.key)], INVITATION_WEI);
  return invitationLink(page, invitation);
}

type Ready = Record<"url" | "invitation" | "rpcUrl" | "account" | "rival" | "deploymentFile" | "keystoreFile", string>;

function readyLines({ url, invitation, rpcUrl, account, rival, deploymentFile, keystoreFile }: Ready): string[] {
  return [
    `Play at ${url} with the funded demo account ${account}.`,
    `Or join as a newcomer would, with no wallet: ${invitation}`,
    `The rival ${rival} accepts challenges and duels, and buys cards that are listed for up to ${showEther(RIVALS_LIMIT)}.`,
    "For commands as that account, in another terminal:",
    `  export FAIRDECK_RPC_URL=${rpcUrl} FAIRDECK_DEPLOYMENT=${forShell(deploymentFile)}`,
    `  export FAIRDECK_KEYSTORE=${forShell(keystoreFile)} FAIRDECK_KEYSTORE_PASSWORD=${PASSWORD}`,
    "Press Ctrl+C to stop.",
  ];
}

function keepPlaying(stage: Stage, { warn }: Context, signal: AbortSignal): Promise<unknown> {
  function onEvent({ level, reason }: KeeperEvent): void {
    if (level === "error") warn(`The keeper will try again: ${reason}`);
  }
  return Promise.all([
    runKeeper(stage.as("keeper"), { signal, intervalMs: 1000, onEvent }),
    runRival(stage.as("rival"), signal, warn),
  ]);
}

/** Plays the demo, and then keeps its chain, a keeper and a rival going until a signal comes. */
export async function serveDemo(
  anvil: Anvil,
  context: Context,
  narrator: Narrator,
  page: PageServer,
  ended: AbortSignal,
  out?: string,
): Promise<undefined> {
  const stage = await setMainStage(anvil, narrator, ended);
  const acts = [
    await playWeek(stage),
    await playNewcomer(stage),
    await playLeague(stage),
    await playTournament(stage),
    await playMarket(stage),
  ];
  const visitor = stage.wallet("visitor");
  page.publish("deployment.json", stage.reader.deployment);
  page.publish("demo.json", { privateKey: visitor.privateKey });
  const invitation = await invite(stage, page.url);
  await stage.reader.provider.send("evm_setIntervalMining", [1]);

  return untilSignalled(async (signal) => {
    const scratch = await mkdtemp(path.join(tmpdir(), "fairdeck-demo-"));
    try {
      const ready = {
        url: page.url,
        invitation,
        rpcUrl: anvil.url,
        account: visitor.address,
        rival: stage.wallet("rival").address,
        deploymentFile: await saveRun(out ?? scratch, stage, acts),
        keystoreFile: await saveKeystore(scratch, visitor),
      };
      context.print(...(context.json ? [toJson(ready, 0)] : readyLines(ready)));
      // The signal ends the chain too, so a transaction that is under way would be waited for in vain.
      if (!signal.aborted) await Promise.race([keepPlaying(stage, context, signal), once(signal, "abort")]);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  });
}
