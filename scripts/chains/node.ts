import * as edr from "edr-amsterdam";
import { getBytes, parseEther, Transaction, type Wallet } from "ethers";
import { FACTORY, FACTORY_CODE } from "../../src/core/sdk/create2";
import type { RpcAnswer, RpcFailure, RpcHandler } from "./json-rpc";
import { BLOCK_GAS_LIMIT, type Rules, TRANSACTION_GAS_LIMIT } from "./rules";

const HARDFORKS: Record<Rules, edr.L1Hardfork> = { osaka: edr.L1Hardfork.Osaka, amsterdam: edr.L1Hardfork.Amsterdam };

export interface NodeOptions {
  rules: Rules;
  chainId: number;
  blockSeconds?: number;
  /** In seconds since 1970. Now, by default. */
  genesisTime?: number;
  funded: Pick<Wallet, "address" | "privateKey">[];
  /**
   * Answers a transaction that reverts with its error, as Hardhat does. A real node reports a revert only in the
   * receipt.
   */
  throwsOnRevert?: boolean;
}

async function createContext(): Promise<edr.EdrContext> {
  const context = new edr.EdrContext();
  await context.registerProviderFactory(edr.L1_CHAIN_TYPE, edr.l1ProviderFactory());
  return context;
}

// EDR allows one for each process.
let context: Promise<edr.EdrContext> | undefined;

function providerConfig(options: NodeOptions): edr.ProviderConfig {
  const { rules, chainId, blockSeconds, genesisTime, funded, throwsOnRevert = false } = options;
  const accounts = funded.map(({ address }) => ({ address: getBytes(address), balance: parseEther("10000") }));
  // EIP-7997 makes the CREATE2 factory a part of these rules, and EDR leaves it out.
  const factory =
    rules === "amsterdam" ? [{ address: getBytes(FACTORY), code: getBytes(FACTORY_CODE), nonce: 1n }] : [];
  return {
    hardfork: edr.l1HardforkToString(HARDFORKS[rules]),
    chainId: BigInt(chainId),
    networkId: BigInt(chainId),
    network: {
      genesisBlockGasLimit: BigInt(BLOCK_GAS_LIMIT),
      genesisBlockTime: genesisTime === undefined ? undefined : BigInt(genesisTime),
    },
    genesisState: [...edr.l1GenesisState(HARDFORKS[rules]), ...accounts, ...factory],
    ownedAccounts: funded.map(({ privateKey }) => privateKey),
    mining: {
      autoMine: blockSeconds === undefined,
      interval: blockSeconds === undefined ? undefined : BigInt(Math.round(blockSeconds * 1000)),
      blockGasLimit: BigInt(BLOCK_GAS_LIMIT),
      memPool: { order: edr.MineOrdering.Priority },
    },
    // Blocks that are faster than a second would otherwise run ahead of the clock.
    allowBlocksWithSameTimestamp: blockSeconds !== undefined && blockSeconds < 1,
    // EDR would hold `eth_call` to the cap too, which real nodes do not. `overCap` enforces it on transactions.
    transactionGasCap: false,
    defaultTransactionGasLimit: BigInt(TRANSACTION_GAS_LIMIT[rules]),
    allowUnlimitedContractSize: process.env.QUICK_BUILD === "true",
    bailOnCallFailure: true,
    bailOnTransactionFailure: throwsOnRevert,
    coinbase: new Uint8Array(20).fill(0xc0),
    initialBaseFeePerGas: 1_000_000_000n,
    minGasPrice: 0n,
    observability: {},
    precompileOverrides: [],
  };
}

function overCap(rules: Rules, method: string, [transaction]: unknown[]): RpcFailure | undefined {
  if (rules !== "osaka" || !/^eth_send(Raw)?Transaction$/.test(method)) return undefined;
  const gas =
    typeof transaction === "string" ? Transaction.from(transaction).gasLimit : (transaction as { gas?: string }).gas;
  const [cap, asked] = [TRANSACTION_GAS_LIMIT.osaka, Number(gas ?? 0)];
  return asked > cap
    ? { code: -32000, message: `transaction gas limit too high (cap: ${cap}, tx: ${asked})` }
    : undefined;
}

/** A chain in this process, run by the EVM of Hardhat 3. It answers Hardhat's `evm_` and `hardhat_` methods too. */
export async function createNode(options: NodeOptions): Promise<RpcHandler> {
  const provider = await (
    await (context ??= createContext())
  ).createProvider(
    edr.L1_CHAIN_TYPE,
    providerConfig(options),
    { enable: false, decodeConsoleLogInputsCallback: () => [], printLineCallback: () => undefined },
    { subscriptionCallback: () => undefined },
    new edr.ContractDecoder(),
  );
  return async (method, params) => {
    const error = overCap(options.rules, method, params);
    if (error) return { error };
    const { data } = await provider.handleRequest(JSON.stringify({ method, params }));
    return (typeof data === "string" ? JSON.parse(data) : data) as RpcAnswer;
  };
}
