import { keccak256 } from "ethers";
import { expiryWithoutNotice } from "../../../earlier/drand";
import { EVMNET } from "../../formats";
import { showSpan } from "../../formats/display";
import type { Connection } from "../connection";
import { fromWords, isBeaconValid, toWords } from "../drand/bls";
import { readDrandNotice } from "../drand/notice";
import { fetchBeacon } from "../drand/relays";
import { drandContract, drandRoundTime, evmnetWarnings, readDrandTerms } from "../drand/source";
import { answers, refundsOnExpiry } from "./contract";
import type { ChanceSource } from "./source";

/** A block's timestamp lags the real time, by up to two slots on Ethereum. */
const LEAST_LEAD_SECONDS = 24;

const readDueTime = async (connection: Connection, round: number) =>
  drandRoundTime(await readDrandTerms(connection), round);

/**
 * Reads the latest state first, since a node may drop the state of `chain`'s block while a long season is read. The
 * pinned block is a fallback for a node that lags.
 */
async function readSignature(connection: Connection, chain: Connection, round: number): Promise<string> {
  const newest = await drandContract(connection).signatureOf(round);
  return fromWords([...(newest[1] === 0n ? await drandContract(chain).signatureOf(round) : newest)]);
}

/** A ticket is a round of drand, and its seed the hash of that round's signature. */
export const drandSource: ChanceSource<"drand"> = {
  title: "drand",
  ticketNoun: "drand round",

  creation: ({ leadSeconds, waitSeconds, network = EVMNET }) => ({
    contract: "DrandEntropy",
    args: [{ ...network, publicKey: toWords(network.publicKey), leadSeconds, waitSeconds }],
  }),
  async findProblems(connection) {
    const terms = await readDrandTerms(connection);
    const lead = `The drand lead is only ${showSpan(terms.leadSeconds)}: a player could see a beacon, and then enter.`;
    return [...evmnetWarnings(terms), ...(terms.leadSeconds < LEAST_LEAD_SECONDS ? [lead] : [])];
  },
  async describe(connection) {
    const terms = await readDrandTerms(connection);
    const isPublic = evmnetWarnings(terms).length === 0;
    const stop = (await refundsOnExpiry(connection))
      ? `games are refunded ${showSpan(terms.waitSeconds)} after a notice`
      : `a game expires after ${showSpan(terms.waitSeconds)}`;
    return {
      terms: `${isPublic ? "drand's evmnet" : "a private drand network"}, at least ${showSpan(terms.leadSeconds)} ahead. If it stops, ${stop}`,
      power: isPublic
        ? "Enough of drand's members together could learn a seed early. Nobody can choose one."
        : "Whoever runs the private drand network knows every seed in advance.",
    };
  },

  async readExpiry(connection, round) {
    if (!(await refundsOnExpiry(connection))) return expiryWithoutNotice(await readDrandTerms(connection), round);
    return (await readDrandNotice(connection))?.endsAt ?? null;
  },
  // A beacon never changes, and its commitment is in a block that is older than the round.
  isFinal: async (connection, round, finalized) => (await readDueTime(connection, round)) <= finalized.timestamp,

  relays: {
    readDueTime,
    async fetch(connection, round) {
      const { publicKey } = await readDrandTerms(connection);
      const { beacon, ...search } = await fetchBeacon(connection.drandUrls, publicKey, round);
      if (beacon === null) return { submission: null, ...search };
      const [x, y] = toWords(beacon.signature);
      const submission = await drandContract(connection).submitBeacon.populateTransaction(round, [x, y]);
      return { submission, seed: keccak256(beacon.signature), ...search };
    },
  },

  contractName: "DrandEntropy",
  isDeployed: (connection) => answers(readDrandTerms(connection)),
  async collect(connection, chain, ticket, kept) {
    const { publicKey, genesisTime, periodSeconds } = await readDrandTerms(chain);
    const signature = await readSignature(connection, chain, ticket);
    return { source: "drand", ticket, kept, signature, publicKey, genesisTime, periodSeconds };
  },
  verify: ({ publicKey, ticket, signature }) => ({
    seed: keccak256(signature),
    isValid: isBeaconValid(publicKey, ticket, signature),
  }),
  warnOfEvidence: evmnetWarnings,
};
