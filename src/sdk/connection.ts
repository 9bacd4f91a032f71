import type { ContractRunner, Provider, Signer, TransactionRequest } from "ethers";
import { InputError } from "../engine";
import type { Deployment } from "../formats";
import { RpcError, WrongNetworkError } from "./errors";
import { explainError } from "./explain";
import { openRpc, type RpcOptions } from "./rpc";

export type RpcProvider = Provider & { send(method: string, params: unknown[]): Promise<unknown> };

/** One deployment on one chain. Every function of the SDK takes it first. */
export interface Connection {
  readonly deployment: Deployment;
  readonly provider: RpcProvider;
  /** What contracts are bound to. It reads through `provider` and sends through `signer`. */
  readonly runner: ContractRunner;
  readonly signer?: Signer;
  /** Hears a short sentence before each wait. */
  readonly onProgress: (step: string) => void;
  /** The only drand relays that are ever contacted. */
  readonly drandUrls: readonly string[];
  /** The block that `atBlock` has pinned every read to. */
  readonly blockNumber?: number;
}

export interface ConnectOptions extends RpcOptions {
  deployment: Deployment;
  /** An http or https URL, or a provider of your own. */
  rpc: string | RpcProvider;
  /** Needed only to send. A signer without a provider gets this connection's. */
  signer?: Signer;
  onProgress?: (step: string) => void;
  /** Under drand, where to fetch beacons. Without any, a wait for a seed is a wait for a keeper. */
  drandUrls?: readonly string[];
}

/** EIP-7825's limit for one transaction. */
const GAS_CAP = 2n ** 24n;

/** State can move between the estimate and the block. The margin alone never takes a transaction over the cap. */
export function withGasMargin(estimate: bigint): bigint {
  const padded = estimate + estimate / 4n;
  return estimate <= GAS_CAP && padded > GAS_CAP ? GAS_CAP : padded;
}

function explained<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => Promise.reject(explainError(error)));
}

export async function checkChain(provider: RpcProvider, expected: number, who = "the RPC"): Promise<void> {
  const answer = await explained(provider.send("eth_chainId", []));
  if (typeof answer !== "string" || !/^0x[0-9a-f]+$/i.test(answer)) throw new RpcError(`${who} gave no chain id`);
  if (Number(answer) !== expected) throw new WrongNetworkError(who, Number(answer), expected);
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
    async sendTransaction(request) {
      const sender = signerOf(base);
      // A wallet has a node of its own, and its user can switch chains at any time.
      if (sender.provider && sender.provider !== provider && "send" in sender.provider) {
        await checkChain(sender.provider as RpcProvider, deployment.chainId, "the wallet");
      }
      const gasLimit = request.gasLimit ?? withGasMargin(await estimateGas(request));
      // With the chain named, a wallet that is switched during its prompt refuses, and does not pay on another chain.
      return explained(sender.sendTransaction({ ...request, gasLimit, chainId: deployment.chainId }));
    },
  };
}

/** The same connection, sending as another account, or as none. */
export function withSigner(connection: Omit<Connection, "runner">, account: Signer | undefined): Connection {
  const signer = account?.provider === null ? account.connect(connection.provider) : account;
  const base = { ...connection, signer };
  return { ...base, runner: createRunner(base) };
}

/** The same connection, with every read made at one block, so that several reads agree with each other. */
export function atBlock(connection: Connection, blockNumber: number): Connection {
  const base = { ...connection, blockNumber };
  return { ...base, runner: createRunner(base) };
}

/** Connects, and makes sure that the RPC is on the deployment's chain. */
export async function connect(options: ConnectOptions): Promise<Connection> {
  const { deployment, rpc, signer, onProgress = () => undefined, drandUrls = [] } = options;
  const provider = typeof rpc === "string" ? openRpc(rpc, deployment.chainId, options) : rpc;
  await checkChain(provider, deployment.chainId);
  return withSigner({ deployment, provider, onProgress, drandUrls }, signer);
}

/** In wei. */
export function readEtherBalance({ provider, blockNumber }: Connection, address: string): Promise<bigint> {
  return explained(provider.getBalance(address, blockNumber));
}

/** One game's addresses. */
export function addressesOf<Game extends "demmortal" | "pepemon">(
  { deployment }: Connection,
  game: Game,
): NonNullable<Deployment[Game]> {
  const addresses = deployment[game];
  if (addresses === undefined) throw new InputError(`the deployment record has no ${game} contracts`);
  return addresses;
}
