import "@nomicfoundation/hardhat-verify";
import { AbiCoder, dataSlice, getCreateAddress, Interface, keccak256, Transaction } from "ethers";
import { extendConfig, task } from "hardhat/config";
import { HardhatPluginError } from "hardhat/plugins";
import type { Artifact, BuildInfo, HardhatRuntimeEnvironment } from "hardhat/types";
import { createRequire } from "node:module";
import type * as Journals from "../../src/core/ops/deploy/journal";
import type * as Create2 from "../../src/core/sdk/create2";
import { seaportFiles } from "./seaport";
import { SOURCIFY_URL, verifyOnSourcify } from "./sourcify";

interface Source {
  address: string;
  artifact: Artifact;
  constructorArguments: unknown[];
}

const NETWORK = "target";
/** Contracts that another one's constructor creates. Each takes the deployer, and its creator's last two arguments. */
const CREATED_BY: Partial<Record<string, string>> = { Farm: "GameCoin" };

/** Loads a module of src/ lazily, because src/ imports files that exist only after compiling. */
const loadLate = <Module>(name: string) => createRequire(__filename)(name) as Module;

const failure = (reason: string) => new HardhatPluginError("verify-sources", reason);

extendConfig(({ networks, sourcify }) => {
  const url = process.env.FAIRDECK_RPC_URL;
  if (url) networks[NETWORK] = { ...networks.localhost, url };
  sourcify.enabled = false;
});

/** With one key for all chains, hardhat-verify goes to Etherscan whatever URL it is given. */
function chooseExplorer({ config }: HardhatRuntimeEnvironment, chainId: number): void {
  const { ETHERSCAN_API_KEY: key, FAIRDECK_EXPLORER_URL: apiURL } = process.env;
  if (!key && !apiURL) throw failure("set ETHERSCAN_API_KEY, or FAIRDECK_EXPLORER_URL for another explorer");
  const urls = apiURL ? { apiURL, browserURL: new URL(apiURL).origin } : undefined;
  const hoodi = { apiURL: "https://api.etherscan.io/v2/api", browserURL: "https://hoodi.etherscan.io" };
  config.etherscan.apiKey = urls ? { [NETWORK]: key || "none" } : (key as string);
  config.etherscan.customChains = [
    urls ? { network: NETWORK, chainId, urls } : { network: "hoodi", chainId: 560_048, urls: hoodi },
  ];
}

/** The journal has each creation as it was signed, and so its constructor's arguments. */
async function sourcesOf(
  { artifacts }: HardhatRuntimeEnvironment,
  id: string,
  signed: string,
  from: string,
): Promise<Source[]> {
  const transaction = Transaction.from(signed);
  const shared = loadLate<typeof Create2>("../../src/core/sdk/create2").sharedBy(transaction);
  const data = shared?.creation ?? transaction.data;
  // Seaport is not compiled here, so this checkout has no sources for it.
  if ((transaction.to !== null && !shared) || seaportFiles().has(`${id.split("#")[1]}.json`)) return [];
  const artifact = await artifacts.readArtifact(id.split("#")[1]);
  if (!data.startsWith(artifact.bytecode)) throw failure(`${id} was built from other sources than this checkout's`);
  const encoded = dataSlice(data, (artifact.bytecode.length - 2) / 2);
  const constructorArguments = AbiCoder.defaultAbiCoder()
    .decode(new Interface(artifact.abi).deploy.inputs, encoded)
    .toArray(true);
  const address = shared?.address ?? getCreateAddress({ from, nonce: transaction.nonce });
  const child = CREATED_BY[artifact.contractName];
  const own = { address, artifact, constructorArguments };
  if (child === undefined) return [own];
  const childAddress = getCreateAddress({ from: address, nonce: 1 });
  const childArguments = [from, ...constructorArguments.slice(-2)];
  return [
    own,
    { address: childAddress, artifact: await artifacts.readArtifact(child), constructorArguments: childArguments },
  ];
}

const qualifiedName = ({ sourceName, contractName }: Artifact) => `${sourceName}:${contractName}`;

function toExplorer(
  hre: HardhatRuntimeEnvironment,
  { address, artifact, constructorArguments }: Source,
): Promise<unknown> {
  return hre.run("verify:verify", { address, contract: qualifiedName(artifact), constructorArguments });
}

/** A step may have been signed again at higher fees, and only one of its versions was mined. */
async function minedOf({ network }: HardhatRuntimeEnvironment, versions: string[]): Promise<string | undefined> {
  for (const hash of versions.map((version) => keccak256(version))) {
    if ((await network.provider.send("eth_getTransactionReceipt", [hash])) !== null) return hash;
  }
  return undefined;
}

async function toSourcify(
  hre: HardhatRuntimeEnvironment,
  { address, artifact }: Source,
  chainId: number,
  versions: string[],
): Promise<void> {
  const contract = qualifiedName(artifact);
  const build = (await hre.artifacts.getBuildInfo(contract)) as BuildInfo;
  const creationTransactionHash = await minedOf(hre, versions);
  const server = process.env.FAIRDECK_SOURCIFY_URL || SOURCIFY_URL;
  await verifyOnSourcify(server, { chainId, address, contract, build, creationTransactionHash });
  console.log(`${artifact.contractName} at ${address} is verified on Sourcify.`);
}

task("verify-sources", "Publishes a deployment's sources on a block explorer, or on Sourcify")
  .addOptionalPositionalParam("journal", "The journal that `fairdeck deploy` wrote", "deployment.journal.json")
  .addFlag("sourcify", "Publish on Sourcify, or on the server at $FAIRDECK_SOURCIFY_URL")
  .setAction(async ({ journal: file, sourcify }: { journal: string; sourcify: boolean }, hre) => {
    if (hre.network.name !== NETWORK) throw failure(`set FAIRDECK_RPC_URL, and pass --network ${NETWORK}`);
    const { readJournal } = loadLate<typeof Journals>("../../src/core/ops/deploy/journal");
    const journal = await readJournal(file);
    if (journal === undefined) throw failure(`there is no journal ${file}`);
    const { chainId, deployer, steps } = journal;
    const actual = Number(await hre.network.provider.send("eth_chainId"));
    if (actual !== chainId) throw failure(`the RPC is on chain ${actual}, but the deployment is on chain ${chainId}`);
    if (!sourcify) chooseExplorer(hre, chainId);

    const failed: string[] = [];
    for (const { id, signed } of steps) {
      for (const source of await sourcesOf(hre, id, signed[0], deployer)) {
        await (sourcify ? toSourcify(hre, source, chainId, signed) : toExplorer(hre, source)).catch((error: Error) => {
          failed.push(`${source.artifact.contractName}: ${error.message.split("\n")[0]}`);
        });
      }
    }
    if (failed.length > 0) throw failure(["not verified; run it again to retry these:", ...failed].join("\n"));
  });
