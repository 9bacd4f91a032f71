import type { Signer } from "ethers";
import { existsSync } from "node:fs";
import { z } from "zod";
import { InputError } from "../engine";
import { addressSchema, type Deployment, deploymentFormat, transactionsFormat, wholeNumberText } from "../formats";
import { type Connection, parseRelayUrls, type RpcOptions, type Terms, urlSecrets } from "../sdk";
import { connect } from "../sdk/checked-connection";
import { hasAccount, loadSigner } from "./account";
import { fileIn, strayVariables, unwrapped } from "./environment";
import { outputFileSchema, readUserFile } from "./files";
import type { Host, Terminal } from "./terminal";

export const DEFAULT_RECORD = "deployment.json";

/** The options that a command gets by saying what it `uses`. */
export const SHARED_OPTIONS = {
  deployment: {
    deployment: z
      .string()
      .optional()
      .describe(`the deployment record (default: $FAIRDECK_DEPLOYMENT, or ${DEFAULT_RECORD})`),
  },
  rpc: {
    rpc: z
      .string()
      .overwrite(unwrapped)
      .optional()
      .describe("the JSON-RPC URL, or several with commas between them (default: $FAIRDECK_RPC_URL)"),
    rpcTimeout: wholeNumberText(1, 600).prefault("15").describe("seconds that one request may take"),
  },
  account: {
    keystore: z
      .string()
      .optional()
      .describe(
        "an encrypted key, or a guest's recovery file (default: $FAIRDECK_KEYSTORE, or the key in $FAIRDECK_PRIVATE_KEY)",
      ),
  },
  owner: {
    safe: addressSchema.optional().describe("send nothing, and print the calls for this Safe or other owner to make"),
    batch: outputFileSchema.optional().describe("with --safe, also write them as a Safe Transaction Builder file"),
    yes: z.boolean().default(false).describe("do not ask, even about a value that is probably a mistake"),
  },
  question: { yes: z.boolean().default(false).describe("do not ask before sending") },
  payment: {
    payUnverified: z
      .boolean()
      .default(false)
      .describe("pay even if `fairdeck verify deployment` finds that the contracts are not as published"),
  },
  release: {
    releaseWithoutRelay: z
      .boolean()
      .default(false)
      .describe(
        "on a drand deployment of release 0.3.0 or earlier, release an expired game although no relay shows that its beacon is missing",
      ),
  },
  creation: {
    transactions: z
      .string()
      .optional()
      .describe("the deployment's journal, or a file of its transactions' hashes, to check the constructors too"),
  },
};

/** For `addressOr`. A command that has it also `uses` the account. */
export const accountArgument = addressSchema.optional().describe("the address to show (default: your own account)");

/** The network's name and chain id. Some RPC URLs contain them, and they must not be mistaken for API keys. */
export function publicNamesOf({ network, chainId }: { network: string; chainId: number }): string[] {
  return [network, String(chainId)];
}

export const showDoubt = (doubt: string) => `Probably a mistake: ${doubt}`;

export interface SharedInput {
  json: boolean;
  deployment?: string;
  rpc?: string;
  rpcTimeout?: number;
  keystore?: string;
  safe?: string;
  batch?: string;
  yes?: boolean;
  payUnverified?: boolean;
  releaseWithoutRelay?: boolean;
  /** Not an option: it is copied from the command's spec. */
  releasedBy?: string[];
  transactions?: string;
}

/** The terminal, the environment and the chain, as a running command sees them. */
export interface Context extends Terminal {
  json: boolean;
  env: Host["env"];
  /** Where the deployment record is. */
  recordFile(): string;
  rpc(): { url: string; options: RpcOptions };
  signer(): Promise<Signer>;
  /** The deployment record, if the user has both one and an RPC URL for it. */
  findDeployment(): Promise<Deployment | undefined>;
  /** Connects for reading. */
  connect(): Promise<Connection>;
  /** Connects with the user's account, to another deployment if a record is named. */
  connectToSend(record?: string): Promise<Connection>;
  /** The given address, or else the user's own. */
  addressOr(address: string | undefined): Promise<string>;
  /** Asks, unless `--yes` was given. A draft for a Safe does not ask either, since its signers confirm it. */
  agrees(question: string): Promise<boolean>;
  /**
   * Shows the terms of what is about to be done. If there are warnings (`doubts`), it throws unless the user agrees.
   */
  review(what: Pick<Terms, "terms"> & Partial<Terms>): Promise<void>;
}

/** Asks whether to release a game without a relay. A command that lacks the flag names the commands that have it. */
async function confirmRelease(terminal: Terminal, input: SharedInput, question: string): Promise<boolean> {
  const { releaseWithoutRelay, releasedBy = [] } = input;
  const hasFlag = releaseWithoutRelay !== undefined;
  if (releaseWithoutRelay || (hasFlag && terminal.isInteractive && (await terminal.confirm(question)))) return true;
  const ways = hasFlag
    ? ["give --release-without-relay"]
    : releasedBy.map((command) => `run \`fairdeck ${command} --release-without-relay\``);
  terminal.warn(`${["Name a relay in FAIRDECK_DRAND_URLS to play it", ...ways].join(", or ")}.`);
  return false;
}

export function createContext(
  env: Host["env"],
  terminal: Terminal,
  input: SharedInput,
  onMined?: Connection["onMined"],
): Context {
  terminal.hide(...urlSecrets(input.rpc ?? ""));
  let unlocked: Promise<Signer> | undefined;
  const signer = () => (unlocked ??= loadSigner(env, terminal, input.keystore));

  const rpcUrl = (chainId?: number) => input.rpc ?? env[`FAIRDECK_RPC_URL_${chainId}`] ?? env.FAIRDECK_RPC_URL;
  const findRecordFile = () =>
    input.deployment ?? fileIn(env, "FAIRDECK_DEPLOYMENT") ?? (existsSync(DEFAULT_RECORD) ? DEFAULT_RECORD : undefined);

  function rpc(chainId?: number) {
    const url = rpcUrl(chainId);
    if (!url) throw new InputError(`this needs a chain: give --rpc URL, or set FAIRDECK_RPC_URL${strayVariables(env)}`);
    return { url, options: { timeoutMs: input.rpcTimeout && input.rpcTimeout * 1000 } };
  }

  function recordFile(): string {
    const found = findRecordFile();
    if (found !== undefined) return found;
    throw new InputError(
      `this needs a deployment record, and there is no ${DEFAULT_RECORD} here: give --deployment FILE, or set FAIRDECK_DEPLOYMENT${strayVariables(env)}`,
    );
  }

  async function open(account?: Signer, record = recordFile()): Promise<Connection> {
    const deployment = await readUserFile(record, deploymentFormat);
    terminal.disclose(...publicNamesOf(deployment));
    const { url, options } = rpc(deployment.chainId);
    const relaysIn = (urls?: string) => (urls === undefined ? undefined : parseRelayUrls(urls));
    return connect({
      ...options,
      deployment,
      rpc: url,
      signer: account,
      onProgress: terminal.progress,
      onMined,
      payUnverified: input.payUnverified,
      drandUrls: relaysIn(env.FAIRDECK_DRAND_URLS),
      confirmRelease: (question) => confirmRelease(terminal, input, question),
      deploymentTransactions:
        input.transactions === undefined ? undefined : await readUserFile(input.transactions, transactionsFormat),
      timelockUrls: relaysIn(env.FAIRDECK_TIMELOCK_URLS),
    });
  }

  const agrees = async (question: string) =>
    input.yes === true || input.safe !== undefined || terminal.confirm(question);

  return {
    ...terminal,
    agrees,
    async review({ terms, doubts = [] }) {
      terminal.warn(...terms, ...doubts.map(showDoubt));
      if (doubts.length > 0 && !(await agrees("Go on anyway?"))) throw new InputError("nothing was sent");
    },
    json: input.json,
    env,
    recordFile,
    rpc,
    signer,
    async findDeployment() {
      const file = findRecordFile();
      const deployment = file === undefined ? undefined : await readUserFile(file, deploymentFormat);
      return deployment && rpcUrl(deployment.chainId) ? deployment : undefined;
    },
    connect: () => open(),
    connectToSend: async (record) => open(await signer(), record),
    async addressOr(address) {
      if (address !== undefined) return address;
      if (hasAccount(env, input.keystore)) return (await signer()).getAddress();
      throw new InputError("this needs an account: give an address, set FAIRDECK_PRIVATE_KEY, or give --keystore FILE");
    },
  };
}
