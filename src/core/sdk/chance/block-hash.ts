import { toBeHex, ZeroHash } from "ethers";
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

async function readLife(connection: Connection, ticket: number): Promise<number> {
  // The hash of a block that is yet to come will be served as the newest one's parent is.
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
  whyNotOn: (chainId) =>
    ARBITRUM_CHAINS.includes(chainId)
      ? `entropy.kind must be "drand" on Arbitrum, where a block hash is not random`
      : undefined,

  blockLife: { shortest: OPCODE_WINDOW, longest: HISTORY_WINDOW, read: readLife },
  async readExpiry(connection, ticket) {
    const chain = await atLatestBlock(connection);
    return Number(await entropyContract(chain).expectedTime(ticket + (await readLife(chain, ticket))));
  },
  isFinal: async (_, ticket, finalized) => ticket <= finalized.number,

  contractName: "BlockHashEntropy",
  isDeployed: ({ deployment, runner }) =>
    answers(bind(BlockHashEntropy__factory, deployment.entropy.address, runner).DELAY_BLOCKS()),
  async collect(connection, _, ticket, kept) {
    return { source: "blockHash", ticket, kept, blockHash: (await readHeader(connection, ticket)).hash };
  },
  verify: ({ blockHash }) => ({ seed: blockHash, isValid: true }),
};
