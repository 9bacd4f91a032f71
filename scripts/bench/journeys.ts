import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { ContractFactory, Wallet } from "ethers";
import { ethers } from "hardhat";
import { loadArtifact } from "../../src/core/ops/deploy/steps";
import { FACTORY, FACTORY_CODE } from "../../src/core/sdk/create2";
import { deploy, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { accountKey, connectLocally } from "../../test/support/chain";
import { keepFixedSeed } from "./economy";
import type { Measurement } from "./measure";

/** The gas of each transaction that `work` has mined. Every one has a block of its own. */
async function gasDuring(work: () => Promise<unknown>): Promise<number[]> {
  const before = await ethers.provider.getBlockNumber();
  await work();
  const numbers = Array.from({ length: (await ethers.provider.getBlockNumber()) - before }, (_, i) => before + 1 + i);
  return Promise.all(numbers.map(async (number) => Number((await ethers.provider.getBlock(number))?.gasUsed)));
}

async function buyAndOpenPacks(player: sdk.Connection, count: number): Promise<void> {
  const { packIds, ticket } = await sdk.buyPacks(player, count);
  await keepFixedSeed(await ethers.getContractAt("IEntropy", player.deployment.entropy.address), BigInt(ticket));
  await sdk.openPacks(player, packIds);
}

/** The public networks have the CREATE2 factory, and all but Hoodi have Seaport. Gives Seaport's address. */
async function setUpAsPublicChain(): Promise<string> {
  await setCode(FACTORY, FACTORY_CODE);
  const someoneElse = (await ethers.getSigners())[2];
  async function create(name: string, ...args: string[]) {
    const { abi, bytecode } = await loadArtifact(name);
    return (await new ContractFactory(abi, bytecode, someoneElse).deploy(...args)).getAddress();
  }
  return create("Seaport", await create("ConduitController"));
}

/** Whole tasks, sent by the deployer and the SDK as they are for users, with the shipped `local` settings. */
export async function benchJourneys(): Promise<Measurement[]> {
  const settings = { ...shippedSettings("local"), market: { seaport: await setUpAsPublicChain() } };
  const options = { settings, rpc: ethers.provider, pollingMs: 1, signer: new Wallet(accountKey(0)) };
  let deployed!: sdk.Deployment;
  const steps = await gasDuring(async () => (deployed = await deploy(options)));
  const player = await connectLocally(deployed, (await ethers.getSigners())[1]);

  await sdk.takeFromFaucet(player);

  const sum = (gas: number[]) => gas.reduce((total, one) => total + one, 0);
  const journey = (key: string, label: string, gas: number): Measurement => ({ kind: "journey", key, label, gas });
  const sent = async (work: () => Promise<unknown>) => sum(await gasDuring(work));
  return [
    journey("deployFirst", `Deploy both games, in ${steps.length} transactions`, sum(steps)),
    journey("largestDeployStep", "The dearest of them", Math.max(...steps)),
    journey("mint50", "Mint 50 cards as a new holder", await sent(() => sdk.mintDemmortalCards(player, 50))),
    journey("firstBattle", "A new account's first league battle, on loan", await sent(() => sdk.enterLeague(player))),
    journey("packs25", "Buy and open 25 packs", await sent(() => buyAndOpenPacks(player, 25))),
    journey("deployAgain", "Deploy both games again on that chain", await sent(() => deploy(options))),
  ];
}
