import { LOCAL_CHAIN_ID } from "../formats/chain";
import { HDNodeWallet, Mnemonic, Wallet } from "ethers";
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { AnvilError } from "./errors";

/** Anvil's public default. Its accounts must never hold anything of value. */
const MNEMONIC = "test test test test test test test test test test test junk";
const START_TIMEOUT_MS = 60_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** How to start a local chain. */
export interface AnvilOptions {
  /** Seconds between blocks. Without it, each transaction is mined at once. */
  blockSeconds?: number;
  /** The port to listen on. The default is any free port. */
  port?: number;
  /** How many accounts are funded. */
  accounts?: number;
  /** More of Anvil's own arguments. */
  args?: string[];
}

/** A running local chain. */
export interface Anvil {
  url: string;
  chainId: number;
  /** A funded account, with no provider. */
  account(index: number): Wallet;
  stop(): Promise<void>;
}

/** The binary is run directly, since the package's launcher script could exit and leave Anvil running. */
function binaryPath(): string {
  const platform = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  const binary = `@foundry-rs/anvil-${platform}/bin/anvil${process.platform === "win32" ? ".exe" : ""}`;
  try {
    return require.resolve(binary, { paths: [require.resolve("@foundry-rs/anvil/package.json")] });
  } catch (cause) {
    throw new AnvilError(
      `this needs Anvil, which is not installed for ${platform}: run \`npm install --include=optional\``,
      { cause },
    );
  }
}

function listeningUrl(child: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    const fail = (reason: string) => reject(new AnvilError(`Anvil did not start: ${reason}`));
    let [output, complaint] = ["", ""];
    child.stdout.on("data", function watch(chunk: Buffer) {
      const address = /Listening on (127\.0\.0\.1:\d+)\s/.exec((output += chunk.toString()))?.[1];
      if (address === undefined) return;
      // Anvil logs every request, and would block on a full pipe.
      child.stdout.off("data", watch).resume();
      resolve(`http://${address}`);
    });
    child.stderr.on("data", (chunk: Buffer) => (complaint += chunk.toString()));
    child.once("error", ({ message }) => fail(message));
    child.once("close", (code) => fail(complaint.replace(/\s+/g, " ").trim() || `it exited with code ${code}`));
    setTimeout(fail, START_TIMEOUT_MS, "it did not begin to listen").unref();
  });
}

/** Ends `child` with this process, also when a signal ends it. */
function tieToProcess(child: ChildProcessWithoutNullStreams): void {
  const kill = () => void child.kill("SIGKILL");
  const untie = () => SIGNALS.reduce((host, signal) => host.off(signal, onSignal), process.off("exit", kill));
  function onSignal(signal: NodeJS.Signals): void {
    kill();
    untie();
    // Adding a listener disabled the default action, which is to end the process, so the signal is raised again.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  process.on("exit", kill);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  child.once("close", untie);
}

/** `kill -9` runs no handler, so a small process waits for this one's pipe to close, and then ends `child`. */
function postWatchdog(child: ChildProcessWithoutNullStreams): void {
  if (child.pid === undefined) return;
  const script = `process.stdin.resume().on("close", () => process.kill(${child.pid}, "SIGKILL"))`;
  const watchdog = spawn(process.execPath, ["-e", script], { stdio: ["pipe", "ignore", "ignore"] });
  watchdog.once("error", () => undefined);
  child.once("exit", () => watchdog.kill("SIGKILL"));
}

let accountRoot: HDNodeWallet | undefined;

function localAccount(index: number): Wallet {
  accountRoot ??= HDNodeWallet.fromMnemonic(Mnemonic.fromPhrase(MNEMONIC), "m/44'/60'/0'/0");
  return new Wallet(accountRoot.deriveChild(index).privateKey);
}

/** Starts a local chain that listens on loopback only. */
export async function startAnvil({
  blockSeconds,
  port = 0,
  accounts = 10,
  args = [],
}: AnvilOptions = {}): Promise<Anvil> {
  const child = spawn(binaryPath(), [
    ...["--host", "127.0.0.1", "--port", String(port), "--chain-id", String(LOCAL_CHAIN_ID)],
    ...["--hardfork", "osaka", "--accounts", String(accounts), "--color", "never"],
    // Otherwise Anvil moves old states into the home folder, and leaves them there.
    ...["--prune-history", "256"],
    ...(blockSeconds === undefined ? [] : ["--block-time", String(blockSeconds)]),
    ...args,
  ]);
  tieToProcess(child);
  postWatchdog(child);
  const closed = new Promise((resolve) => child.once("close", resolve));
  async function stop(): Promise<void> {
    child.kill("SIGKILL");
    await closed;
  }

  try {
    return { url: await listeningUrl(child), chainId: LOCAL_CHAIN_ID, account: localAccount, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Runs `work` on a local chain, which is stopped however the work ends. */
export async function withAnvil<T>(options: AnvilOptions, work: (anvil: Anvil) => Promise<T>): Promise<T> {
  const anvil = await startAnvil(options);
  try {
    return await work(anvil);
  } finally {
    await anvil.stop();
  }
}
