import { toBeHex, ZeroHash } from "ethers";
import { countOf } from "../../formats/display";
import { bind } from "../bind";
import { atLatestBlock, readHeader } from "../blocks";
import type { Connection } from "../connection";
import { RpcError } from "../errors";
import { BlockHashEntropy__factory } from "../generated";
import { answers, entropyContract } from "./contract";
import type { ChanceSource } from "./source";

const ARBITRUM_CHAINS = [42_161, 42_170, 421_614];
/** EIP-2935's contract serves a hash for longer than the opcode does. */
const HISTORY_CONTRACT = "0x0000F90827F1C53a10cb7A02335B175320002935";
const [OPCODE_WINDOW, HISTORY_WINDOW] = [256, 8191];

const sourceContract = ({ deployment, runner }: Connection) =>
  bind(BlockHashEntropy__factory, deployment.entropy.address, runner);

const whyNotOn = (chainId: number) =>
  ARBITRUM_CHAINS.includes(chainId)
    ? `entropy.kind must be "drand" on Arbitrum, where a block hash is not random`
    : undefined;

async function readLife(connection: Connection, ticket: number): Promise<number> {
  // For a future block, the newest block's parent is probed in its place.
  const block = Math.min(ticket, (await readHeader(connection, "latest")).number - 1);
  const hash = await connection.provider
    .call({ to: HISTORY_CONTRACT, data: toBeHex(Math.max(block, 0), 32) })
    .catch((error: unknown) => (error instanceof RpcError ? Promise.reject(error) : "0x"));
  return hash.length === ZeroHash.length && hash !== ZeroHash ? HISTORY_WINDOW : OPCODE_WINDOW;
}

/** A ticket is a block's number, and its seed that block's hash. */
export const blockHashSource: ChanceSource<"blockHash"> = {
  title: "block hashes",
  ticketNoun: "block",

  creation: ({ delayBlocks, blockSeconds }) => ({
    contract: "BlockHashEntropy",
    args: [delayBlocks, Math.round(blockSeconds * 1000)],
  }),
  whyNotOn,
  findProblems: async ({ deployment }) =>
    whyNotOn(deployment.chainId) ? ["A block hash is not random on this chain."] : [],
  async describe(connection) {
    return {
      terms: `the hash of the block ${countOf(Number(await sourceContract(connection).DELAY_BLOCKS()), "block")} after each commitment`,
      power: "Whoever builds a block, such as a validator or an L2's sequencer, can choose among its hashes.",
    };
  },

  blockLife: { shortest: OPCODE_WINDOW, longest: HISTORY_WINDOW, read: readLife },
  async readExpiry(connection, ticket) {
    const chain = await atLatestBlock(connection);
    return Number(await entropyContract(chain).expectedTime(ticket + (await readLife(chain, ticket))));
  },
  isFinal: async (_, ticket, finalized) => ticket <= finalized.number,

  contractName: "BlockHashEntropy",
  isDeployed: (connection) => answers(sourceContract(connection).DELAY_BLOCKS()),
  async collect(connection, _, ticket, kept) {
    return { source: "blockHash", ticket, kept, blockHash: (await readHeader(connection, ticket)).hash };
  },
  verify: ({ blockHash }) => ({ seed: blockHash, isValid: true }),
};
