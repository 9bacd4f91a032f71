// Puts the EVM of scripts/chains behind Hardhat's network. Hardhat's own traces every opcode, and is several times slower.
import { AbiCoder, dataSlice, ErrorFragment, type JsonFragment, Wallet } from "ethers";
import { extendEnvironment, extendProvider } from "hardhat/config";
import { normalizeHardhatNetworkAccountsConfig } from "hardhat/internal/core/providers/util";
import { HARDHAT_NETWORK_NAME, ProviderWrapper } from "hardhat/plugins";
import type { Artifacts, EIP1193Provider, HardhatNetworkConfig, RequestArguments } from "hardhat/types";
import type { RpcFailure, RpcHandler } from "../chains/json-rpc";
import { createNode } from "../chains/node";
import type { Rules } from "../chains/rules";

/** Solidity's stack traces, the gas reporter, coverage and code above the size limit need Hardhat's own EVM. */
const NEEDS_OWN_EVM = ["STACK_TRACES", "REPORT_GAS", "QUICK_BUILD"].some((name) => process.env[name] === "true");
/** EIP-2935's history. Without it a hash expires after 256 blocks, as on Hardhat's EVM, and not after 8,191. */
const HISTORY = "0x0000F90827F1C53a10cb7A02335B175320002935";
const ALWAYS_REVERTS = "0x5f5ffd";
const ABOUT_HARDHAT = ["web3_clientVersion", "hardhat_getStackTraceFailuresCount"];

let artifacts: Artifacts;
let customErrors: Promise<Map<string, ErrorFragment>> | undefined;

async function errorsBySelector(): Promise<Map<string, ErrorFragment>> {
  const abis = (await artifacts.getAllFullyQualifiedNames()).map((name) => artifacts.readArtifactSync(name).abi);
  const errors = (abis.flat() as JsonFragment[]).filter(({ type }) => type === "error");
  return new Map(errors.map((json) => ErrorFragment.from(json)).map((error) => [error.selector, error]));
}

async function describeRevert(data: string): Promise<string | undefined> {
  const error = (await (customErrors ??= errorsBySelector())).get(data.slice(0, 10));
  if (error === undefined) return undefined;
  const values = AbiCoder.defaultAbiCoder().decode(error.inputs, dataSlice(data, 4));
  return `reverted with custom error '${error.name}(${values.join(", ")})'`;
}

async function asHardhatError({ code, message, data }: RpcFailure): Promise<Error> {
  const details = (data ?? {}) as { data?: string; transactionHash?: string };
  const described = details.data && (await describeRevert(details.data));
  return Object.assign(new Error(described || message), { code, ...details });
}

async function startNode(
  { chainId, accounts, initialDate }: HardhatNetworkConfig,
  rules: Rules = "osaka",
): Promise<RpcHandler> {
  const funded = normalizeHardhatNetworkAccountsConfig(accounts).map(({ privateKey }) => new Wallet(privateKey));
  const genesisTime = Date.parse(initialDate) / 1000;
  const node = await createNode({ rules, chainId, funded, genesisTime, throwsOnRevert: true });
  await node("hardhat_setCode", [HISTORY, ALWAYS_REVERTS]);
  return node;
}

class QuickEvm extends ProviderWrapper {
  private node: Promise<RpcHandler> | undefined;

  constructor(
    own: EIP1193Provider,
    private readonly config: HardhatNetworkConfig,
  ) {
    super(own);
  }

  async request({ method, params = [] }: RequestArguments): Promise<unknown> {
    if (ABOUT_HARDHAT.includes(method)) return this._wrappedProvider.request({ method });
    if (method === "hardhat_reset") {
      const [options] = params as [{ rules?: Rules }?];
      this.node = startNode(this.config, options?.rules);
      return true;
    }
    const node = await (this.node ??= startNode(this.config));
    const { result, error } = await node(method, params as unknown[]);
    if (error) throw await asHardhatError(error);
    return result;
  }
}

extendEnvironment((hre) => void (artifacts = hre.artifacts));
extendProvider((provider, config, network) =>
  network === HARDHAT_NETWORK_NAME && !NEEDS_OWN_EVM ? new QuickEvm(provider, config.networks.hardhat) : provider,
);
