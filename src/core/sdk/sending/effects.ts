// A smart wallet's or a relayer's transaction can succeed although the call inside it failed. Only its events show
// that.
import { dataSlice, id as hashText, type Log, TransactionReceipt, zeroPadValue } from "ethers";
import { EARLIER_PERSONAL_FUNCTIONS } from "../../../earlier/personal-functions";
import { type Deployment, MODE_NAMES } from "../../formats";
import type { Connection } from "../connection";
import { ContractError, TransactionError, UnconfirmedError } from "../errors";
import { explainError } from "../explain";
import type { Call } from "./pending";

/** A call, and the account that makes it. */
export type Intent = Pick<Call, "to" | "data" | "value"> & { from: string };

const TOURNAMENT_TERMS = "(uint32,uint16,uint8,uint96,uint40,uint32,uint16[4])";

/** The functions that act for their caller. Each emits an event that has the caller as a topic. */
export const PERSONAL_FUNCTIONS = [
  "acceptChallenge(uint256,uint256,uint256)",
  "acceptOwnership()",
  "approve(address,uint256)",
  "burn(uint256)",
  "buy(uint256,uint256,bytes32[])",
  "buyKit(uint256,uint8)",
  "buyPacks(uint32,uint256,uint8)",
  "claim(uint256,address)",
  "claim(uint256,uint256[])",
  "claimCoins(address)",
  "claimFees(address)",
  "claimPrizes(uint256[],address)",
  "claimStakes(address)",
  "craft(uint16[])",
  `create(${TOURNAMENT_TERMS},address[])`,
  `createAndEnter(${TOURNAMENT_TERMS},address[],bytes32,bytes)`,
  "createDeck(string,uint256,uint256[])",
  "enter(uint256,uint256)",
  "enter(uint256,uint256,bytes32,bytes)",
  "enterOnLoan(uint256,uint256)",
  "faucet()",
  "fund(uint256)",
  "harvest()",
  "list(uint256[])",
  "makeChallenge(address,uint256)",
  "mint(uint256)",
  "safeTransferFrom(address,address,uint256)",
  "scrap(uint256[])",
  "sendCards(address,(address,uint256[])[])",
  "setName(string)",
  "stake(uint256)",
  "unstake(uint256)",
];

/** ERC-4337's entry point emits it after each operation of a bundle. */
const OPERATION_ENDED = hashText("UserOperationEvent(bytes32,address,address,uint256,bool,uint256,uint256)");
const SAFE_FAILED = hashText("ExecutionFailure(bytes32,uint256)");

const isSame = (a: string | null | undefined, b: string | null) => a?.toLowerCase() === b?.toLowerCase();
const topicOf = (account: string) => zeroPadValue(account, 32);

function isPersonal({ to, data }: Intent, deployment: Deployment): boolean {
  if (data !== "0x")
    return [...PERSONAL_FUNCTIONS, ...EARLIER_PERSONAL_FUNCTIONS].some((name) =>
      data.startsWith(hashText(name).slice(0, 10)),
    );
  // Of plain payments, only those to the games' own contracts are sure to leave an event.
  return MODE_NAMES.some((mode) => Object.values<string>(deployment[mode] ?? {}).some((own) => isSame(own, to)));
}

/** A part of a transaction that may be the call. `succeeded` is there if an entry point has said so. */
interface Part {
  logs: readonly Log[];
  succeeded?: boolean;
}

/** The account's own operations in a bundle, or else the whole transaction. */
function partsOf({ to, logs }: TransactionReceipt, account: string): Part[] {
  const ends = logs.flatMap((log, place) =>
    isSame(log.address, to) && log.topics[0] === OPERATION_ENDED ? place : [],
  );
  const own = ends.flatMap((end, i) => {
    const { topics, data } = logs[end];
    if (topics[2] !== topicOf(account)) return [];
    return { logs: logs.slice((ends[i - 1] ?? -1) + 1, end), succeeded: BigInt(dataSlice(data, 32, 64)) === 1n };
  });
  return own.length > 0 ? own : [{ logs }];
}

/**
 * Drops other accounts' events: if one event names this account, events of the same kind that do not are someone
 * else's.
 */
function withoutStrangers(logs: readonly Log[], account: string): Log[] {
  const kindOf = ({ address, topics }: Log) => `${address} ${topics[0]}`;
  const isOwn = ({ topics }: Log) => topics.includes(topicOf(account));
  const ownKinds = new Set(logs.filter(isOwn).map(kindOf));
  return logs.filter((log) => isOwn(log) || !ownKinds.has(kindOf(log)));
}

/**
 * Takes the receipt of a transaction that succeeded, and throws unless the call in it did too.
 * @returns The receipt, with only that call's events as far as they can be told from others'.
 */
export async function requireEffect(
  { provider, deployment }: Connection,
  receipt: TransactionReceipt,
  intent: Intent,
): Promise<TransactionReceipt> {
  const { from, to, data, value } = intent;
  // The transaction is the call itself, so its status is the call's.
  if (to === null || (isSame(receipt.from, from) && isSame(receipt.to, to))) return receipt;

  const personal = isPersonal(intent, deployment);
  function showsCall({ logs, succeeded }: Part): boolean {
    if (succeeded === false) return false;
    const events = logs.filter(({ address }) => isSame(address, to));
    if (personal) return events.some(({ topics }) => topics.includes(topicOf(from)));
    if (logs.some(({ address, topics }) => isSame(address, from) && topics[0] === SAFE_FAILED)) return false;
    return events.length > 0 || succeeded === true || data === "0x";
  }
  const parts = partsOf(receipt, from);
  const shown = parts.filter(showsCall);
  if (shown.length > 0 && parts.some(({ succeeded }) => succeeded === false)) {
    throw new UnconfirmedError([receipt.hash], "of this account's operations in it, one succeeded and another failed");
  }
  if (shown.length > 0) {
    const logs = shown.flatMap((part) => part.logs);
    return new TransactionReceipt(
      { ...receipt, logs: personal ? withoutStrangers(logs, from) : logs },
      receipt.provider,
    );
  }
  const replay = provider.call({ from, to, data, value, blockTag: receipt.blockNumber });
  const reason = await replay.then(() => undefined, explainError);
  if (reason instanceof ContractError) throw reason;
  throw new TransactionError(
    `transaction ${receipt.hash} was mined, but the wallet's call in it failed or did nothing: ${to} has no event of it`,
  );
}
