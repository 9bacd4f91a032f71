import type { ContractRunner, Signer, TransactionReceipt, TransactionRequest } from "ethers";
import { InputError } from "../engine";
import type { Deployment, ModeName } from "../formats";
import { RpcError, WrongNetworkError } from "./errors";
import type { EsmSigner } from "./esm-ethers";
import { explained, explainError, explainWalletError } from "./explain";
import { bridgeTo, type Eip1193Provider, providerOf, type RpcOptions, type RpcProvider, type RpcSource } from "./rpc";
import { chooseGasLimit } from "./sending/gas";
import type { Call, PendingTransaction, SendingOptions } from "./sending/pending";
import type { Sent } from "./sending/receipts";

/** Callbacks for the transactions that a connection sends. */
export interface TransactionListeners {
  /** Called just before a transaction may be broadcast, and on each update. Store `pending` for `followTransaction`. */
  onTransaction?: (pending: PendingTransaction) => void;
  /** Called for each transaction that succeeds, even if a later step of the same function fails. */
  onMined?: (step: string, sent: Sent) => void;
}

/** Rarely needed options of a connection. */
export interface ConnectionChoices {
  /** On a drand source of release 0.3.0 or earlier, asked before a game is released although no relay has shown that its beacon is missing. */
  confirmRelease?: (question: string) => boolean | Promise<boolean>;
  /** The hashes of the deployment's transactions. With them, verifiers check each contract's creation code too. */
  deploymentTransactions?: readonly string[];
}

/** One deployment on one chain. Every function of the SDK takes it first. */
export interface Connection
  extends Pick<RpcOptions, "timeoutMs">, SendingOptions, TransactionListeners, ConnectionChoices {
  readonly deployment: Deployment;
  readonly provider: RpcProvider;
  /** What contracts are bound to. It reads through `provider` and sends through `signer`. */
  readonly runner: ContractRunner;
  readonly signer?: Signer;
  /** Called with a short progress message before each wait. */
  readonly onProgress: (step: string) => void;
  /** The only drand relays that are ever contacted. */
  readonly drandUrls: readonly string[];
  /** The only relays of the timelock's network, quicknet, that are ever contacted. */
  readonly timelockUrls?: readonly string[];
  /** The block that `atBlock` has pinned every read to. */
  readonly blockNumber?: number;
  /** Awaited before ether or tokens go to a contract. It refuses by throwing. */
  readonly beforePaying?: (connection: Connection, payee: string | null) => Promise<void>;
  /** Awaited before each transaction is signed. It refuses by throwing, and may set that transaction's fee ceiling. */
  readonly beforeSending?: (step: string, call: Call) => Promise<Pick<SendingOptions, "feeCeiling"> | undefined>;
  /** Set by `draftCalls`, to simulate each transaction instead of sending it. */
  readonly sendInstead?: (step: string, call: Call) => Promise<TransactionReceipt>;
}

/** An ethers signer, whether your project loads ethers through `require` or `import`. */
export type SignerSource = Signer | EsmSigner;

/** What `connect` takes. */
export interface ConnectOptions extends RpcOptions, SendingOptions, TransactionListeners, ConnectionChoices {
  deployment: Deployment;
  rpc: RpcSource;
  /** Needed only to send. A signer without a provider gets this connection's. A wallet is asked for its account. */
  signer?: SignerSource | Eip1193Provider;
  onProgress?: (step: string) => void;
  /** The drand relays to use instead of the record's. With none, the SDK waits for a keeper to submit each beacon. */
  drandUrls?: readonly string[];
  /** Relays of drand's quicknet, which unlock sealed decks, in place of the record's. */
  timelockUrls?: readonly string[];
  /** Allows payments even if `checkDeployment` finds problems. */
  payUnverified?: boolean;
}

export async function checkChain(provider: RpcProvider, expected: number, who = "the RPC"): Promise<void> {
  const explain = who === "the RPC" ? explainError : explainWalletError;
  const answer = await provider.send("eth_chainId", []).catch((error: unknown) => Promise.reject(explain(error)));
  if (typeof answer !== "string" || !/^0x[0-9a-f]+$/i.test(answer)) throw new RpcError(`${who} gave no chain id`);
  if (Number(answer) !== expected) throw new WrongNetworkError(who, Number(answer), expected);
}

/** The node behind the signer, if it has one of its own, as a wallet does. */
export function walletNodeOf({ signer, provider }: Pick<Connection, "signer" | "provider">): RpcProvider | undefined {
  const node = signer?.provider;
  return node && node !== provider && "send" in node ? (node as RpcProvider) : undefined;
}

/** A wallet's user can switch chains at any time. */
export async function checkWalletChain(connection: Omit<Connection, "runner">): Promise<void> {
  const node = walletNodeOf(connection);
  if (node !== undefined) await checkChain(node, connection.deployment.chainId, "the wallet");
}

export function signerOf({ signer }: Pick<Connection, "signer">): Signer {
  if (signer === undefined) throw new InputError("this needs an account to sign with, and the connection has none");
  return signer;
}

/** The address of the connection's signer. */
export function accountOf(connection: Connection): Promise<string> {
  return signerOf(connection).getAddress();
}

function createRunner(base: Omit<Connection, "runner">): ContractRunner {
  const { provider, signer, deployment, blockNumber: blockTag } = base;
  const fromSigner = async (request: TransactionRequest) => ({ from: await signer?.getAddress(), ...request });
  const estimateGas = async (request: TransactionRequest) => explained(provider.estimateGas(await fromSigner(request)));
  return {
    provider,
    estimateGas,
    call: async (request) => explained(provider.call({ blockTag, ...(await fromSigner(request)) })),
    // For callers who send through a bound contract, and wait as ethers does. The SDK itself uses `send`.
    async sendTransaction(request) {
      const sender = signerOf(base);
      await checkWalletChain(base);
      const gasLimit = request.gasLimit ?? (await chooseGasLimit(provider, await fromSigner(request)));
      return explained(sender.sendTransaction({ ...request, gasLimit, chainId: deployment.chainId }));
    },
  };
}

/** The same connection, sending as another account, or as none. */
export function withSigner(connection: Omit<Connection, "runner">, source: SignerSource | undefined): Connection {
  const account = source as Signer | undefined;
  const signer = account?.provider === null ? account.connect(connection.provider) : account;
  const base = { ...connection, signer };
  return { ...base, runner: createRunner(base) };
}

/** The same connection, with every read made at one block, so that several reads agree with each other. */
export function atBlock(connection: Connection, blockNumber: number): Connection {
  const base = { ...connection, blockNumber };
  return { ...base, runner: createRunner(base) };
}

function signerIn(wallet: Eip1193Provider): Promise<Signer> {
  return bridgeTo(wallet)
    .getSigner()
    .catch((error: unknown) => Promise.reject(explainWalletError(error)));
}

/** Like `connect`, but without the check before payments, which has to load every mode's code. */
export async function connectUnchecked(options: ConnectOptions): Promise<Connection> {
  const { rpc, signer, onProgress = () => undefined, ...rest } = options;
  const { relays } = rest.deployment;
  const { drandUrls = relays?.beacons ?? [], timelockUrls = relays?.timelock } = options;
  const provider = providerOf(rpc, rest.deployment.chainId, options);
  await checkChain(provider, rest.deployment.chainId);
  const account = signer && "request" in signer ? await signerIn(signer) : signer;
  return withSigner({ ...rest, provider, onProgress, drandUrls, timelockUrls }, account);
}

/** An address's ETH balance, in wei. */
export function readEtherBalance({ provider, blockNumber }: Connection, address: string): Promise<bigint> {
  return explained(provider.getBalance(address, blockNumber));
}

/** One game's addresses. */
export function addressesOf<Game extends ModeName>(
  { deployment }: Connection,
  game: Game,
): NonNullable<Deployment[Game]> {
  const addresses = deployment[game];
  if (addresses === undefined) throw new InputError(`the deployment record has no ${game} contracts`);
  return addresses;
}
