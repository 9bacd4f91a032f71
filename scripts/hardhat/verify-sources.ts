import "@nomicfoundation/hardhat-verify";
import { AbiCoder, dataSlice, getCreateAddress, Interface, Transaction } from "ethers";
import { extendConfig, task } from "hardhat/config";
import { HardhatPluginError } from "hardhat/plugins";
import type { Artifact, HardhatRuntimeEnvironment } from "hardhat/types";
import { createRequire } from "node:module";
import type * as Journals from "../../src/ops/deploy/journal";

interface Source {
  address: string;
  artifact: Artifact;
  constructorArguments: unknown[];
}

const NETWORK = "target";
/** Contracts that another one's constructor creates. None of them takes arguments. */
const CREATED_BY: Partial<Record<string, string>> = {
  DemmortalRenderer: "DemmortalIllustrator",
  PepemonRenderer: "PepemonIllustrator",
  Farm: "GameCoin",
};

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
  const { to, data, nonce } = Transaction.from(signed);
  if (to !== null) return [];
  const artifact = await artifacts.readArtifact(id.split("#")[1]);
  if (!data.startsWith(artifact.bytecode)) throw failure(`${id} was built from other sources than this checkout's`);
  const encoded = dataSlice(data, (artifact.bytecode.length - 2) / 2);
  const constructorArguments = AbiCoder.defaultAbiCoder()
    .decode(new Interface(artifact.abi).deploy.inputs, encoded)
    .toArray(true);
  const address = getCreateAddress({ from, nonce });
  const child = CREATED_BY[artifact.contractName];
  const own = { address, artifact, constructorArguments };
  if (child === undefined) return [own];
  const childAddress = getCreateAddress({ from: address, nonce: 1 });
  return [own, { address: childAddress, artifact: await artifacts.readArtifact(child), constructorArguments: [] }];
}

task("verify-sources", "Publishes a deployment's sources on a block explorer, through hardhat-verify")
  .addOptionalPositionalParam("journal", "The journal that `fairdeck deploy` wrote", "deployment.journal.json")
  .setAction(async ({ journal: file }: { journal: string }, hre) => {
    if (hre.network.name !== NETWORK) throw failure(`set FAIRDECK_RPC_URL, and pass --network ${NETWORK}`);
    // Loaded late, so that compiling does not depend on the source.
    const { readJournal } = createRequire(__filename)("../../src/ops/deploy/journal") as typeof Journals;
    const journal = await readJournal(file);
    if (journal === undefined) throw failure(`there is no journal ${file}`);
    const { chainId, deployer, steps } = journal;
    const actual = Number(await hre.network.provider.send("eth_chainId"));
    if (actual !== chainId) throw failure(`the RPC is on chain ${actual}, but the deployment is on chain ${chainId}`);
    chooseExplorer(hre, chainId);

    const failed: string[] = [];
    for (const { id, signed } of steps) {
      for (const { address, artifact, constructorArguments } of await sourcesOf(hre, id, signed[0], deployer)) {
        const contract = `${artifact.sourceName}:${artifact.contractName}`;
        await hre.run("verify:verify", { address, contract, constructorArguments }).catch((error: Error) => {
          failed.push(`${artifact.contractName}: ${error.message.split("\n")[0]}`);
        });
      }
    }
    if (failed.length > 0) throw failure(["not verified; run it again to retry these:", ...failed].join("\n"));
  });
