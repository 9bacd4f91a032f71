// The arena of releases 0.2.0 and 0.3.0 has a ranked queue, ratings, and stakes on challenges.
import { Contract, dataLength, Interface } from "ethers";
import type { Deployment } from "../../core/formats";
import { addressesOf, type Connection } from "../../core/sdk";

const BATTLE =
  "(uint256 id, uint8 status, address[2] players, uint32[2] versionIds, uint48 ticket, uint32 startedAt, uint32 challengeId, uint256 stake, uint8 winner, uint16 turns, uint16[2] hp, uint8 ratingChange)";
const CHALLENGE =
  "(uint256 id, uint8 status, address challenger, address opponent, uint32 versionId, uint256 stake, uint40 expiresAt, uint32 battleId, uint256 missingCardId)";
const ENTRY =
  "(address player, uint8 band, uint32 rating, uint256 range, uint40 since, uint32 versionId, uint256 missingCardId)";
const PLAYER = "(address player, uint32 rating, uint32 wins, uint32 losses, bool waiting)";

/** The functions that today's arena lacks, or has in another shape. */
export const EARLIER_ARENA = new Interface([
  "function settings() view returns ((address decks, address entropy, address ppdex, uint256 entryFee, uint32 challengeSeconds, uint32 widenSeconds))",
  `function battle(uint256) view returns (${BATTLE})`,
  `function battles(uint256, uint256) view returns (${BATTLE}[])`,
  `function battlesOf(address, uint256, uint256) view returns (${BATTLE}[])`,
  `function challenge(uint256) view returns (${CHALLENGE})`,
  `function challenges(uint256, uint256) view returns (${CHALLENGE}[])`,
  `function challengesOf(address, bool, uint256, uint256) view returns (${CHALLENGE}[])`,
  "function makeChallenge(address opponent, uint256 deckId, uint256 stake) payable",
  "function acceptChallenge(uint256 challengeId, uint256 deckId, uint256 versionId, uint256 stake) payable",
  "event ChallengeMade(uint256 indexed challengeId, address indexed challenger, address indexed opponent, uint256 stake)",
  `function queue() view returns (${ENTRY}[])`,
  "function leaveQueue()",
  `function player(address) view returns (${PLAYER})`,
  `function players(uint256, uint256) view returns (${PLAYER}[])`,
  `function leaders(uint256) view returns (${PLAYER}[])`,
  "function playerCount() view returns (uint256)",
  "function owedFees(address) view returns (uint256)",
  "function owedStakes(address) view returns (uint256)",
  "function claimFees(address)",
  "function claimStakes(address)",
]);
/** The size of an earlier arena's `settings()`, by which it is recognised. Today's arena returns two fields fewer. */
const BYTES_OF_SETTINGS = 6 * 32;

const isEarlier = new WeakMap<Deployment, boolean>();

/** The deployment's arena if it is of release 0.2.0 or 0.3.0. The chain is asked once. */
export async function earlierArena(connection: Connection): Promise<Contract | undefined> {
  const { deployment, runner } = connection;
  const to = addressesOf(connection, "pepemon").arena;
  if (!isEarlier.has(deployment)) {
    const settings = await runner.call?.({ to, data: EARLIER_ARENA.encodeFunctionData("settings") });
    // A node that is behind may know no contract there yet.
    if (settings !== undefined && settings !== "0x")
      isEarlier.set(deployment, dataLength(settings) === BYTES_OF_SETTINGS);
  }
  return isEarlier.get(deployment) ? new Contract(to, EARLIER_ARENA, runner) : undefined;
}
