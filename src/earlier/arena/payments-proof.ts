// Whether the settlement of a battle of release 0.2.0 or 0.3.0 paid its stakes to the winner, and its fees to the settler.
import { dataSlice, getAddress, id as hashText, type Log, toBeHex } from "ethers";
import { z } from "zod";
import { addressSchema, hashSchema, weiSchema } from "../../core/formats";
import { CannotCheckError, chanceOf, compareFields, type Connection, findLog, waitingIn } from "../../core/sdk";
import type { BattleRecord } from "../../modes/arena/sdk/battles";
import { arenaContract } from "../../modes/arena/sdk/contracts";
import { findLogWithin, firstBlockAt } from "../event-search";

/**
 * How long after the seed to search for the settlement. Keepers settle promptly, but a battle with a stake gets a
 * longer search.
 */
const SEARCH_SECONDS = { staked: 1200, unstaked: 120 };
const TRANSFER = hashText("Transfer(address,address,uint256)");
/** Since Amsterdam (EIP-7708), each transfer of ETH is a log of this address. */
const ETHER = "0xffffFFFfFFffffffffffffffFfFFFfffFFFfFFfE";

const paymentSchema = z.strictObject({ to: addressSchema, amount: weiSchema, isWaiting: z.boolean() });

/** Null if the settling transaction was not found. */
export const paymentsSchema = z
  .strictObject({
    transaction: hashSchema,
    entryFee: weiSchema,
    stake: weiSchema,
    fees: z.array(paymentSchema),
    stakes: z.array(paymentSchema),
  })
  .nullable();
type Payments = z.infer<typeof paymentsSchema>;

async function findSettlement(chain: Connection, { ticket, stake, status }: BattleRecord, topics: string[]) {
  if (status !== "fought") return undefined;
  const dueTime = await chanceOf(chain.deployment).relays?.readDueTime(chain, ticket);
  const fromBlock = dueTime === undefined ? ticket + 1 : await firstBlockAt(chain, dueTime);
  const filter = { addresses: [arenaContract(chain).target as string], topics, fromBlock };
  const toBlock = Number(chain.blockNumber);
  const atOnce = await findLog(chain.provider, { ...filter, toBlock }, 1).catch(() => undefined);
  // A free RPC searches only a few blocks at a time.
  const seconds = stake === 0n ? SEARCH_SECONDS.unstaked : SEARCH_SECONDS.staked;
  return (atOnce ?? (await findLogWithin(chain, filter, seconds)))?.transactionHash;
}

function paymentsOf(logs: readonly Log[], arena: string, token: string, kind: "fees" | "stakes") {
  const sent = logs.filter(
    ({ address, topics }) => address === token && topics[0] === TRANSFER && topics[1] === toBeHex(arena, 32),
  );
  const waiting = waitingIn(logs).filter((payment) => payment.contract === arena && payment.kind === kind);
  return [
    ...sent.map(({ topics, data }) => ({
      to: getAddress(dataSlice(topics[2], 12)),
      amount: String(BigInt(data)),
      isWaiting: false,
    })),
    ...waiting.map(({ account, amount }) => ({ to: account, amount: String(amount), isWaiting: true })),
  ];
}

/** @param given The settling transaction, if the caller knows it. */
export async function collectPayments(
  chain: Connection,
  battle: BattleRecord,
  { entryFee, ppdex }: { entryFee: bigint; ppdex: string },
  given?: string,
): Promise<Payments> {
  const { target, interface: abi } = arenaContract(chain);
  const topics = [abi.getEvent("BattleSettled").topicHash, toBeHex(battle.id, 32)];
  // Nodes drop old logs and receipts, and the fight is worth checking without them.
  const transaction = given ?? (await findSettlement(chain, battle, topics).catch(() => undefined));
  const receipt =
    transaction === undefined ? null : await chain.provider.getTransactionReceipt(transaction).catch(() => null);
  const logs = receipt?.logs ?? [];
  const isSettlement = (log: Log) => log.address === target && log.topics[0] === topics[0];
  const start = logs.findIndex((log) => isSettlement(log) && log.topics[1] === topics[1]);
  if (start < 0 && given !== undefined)
    throw new CannotCheckError(`the RPC shows no settlement of battle ${battle.id} in ${given}`);
  if (start < 0 || transaction === undefined) return null;

  // A batch settles many, and each pays after its own event.
  const end = logs.findIndex(
    (log, place) => place > start && (isSettlement(log) || log.address === receipt?.contractAddress),
  );
  const own = logs.slice(start, end < 0 ? undefined : end);
  const [fees, stakes] = [
    paymentsOf(own, target as string, ETHER, "fees"),
    paymentsOf(own, target as string, ppdex, "stakes"),
  ];
  return { transaction, entryFee: String(entryFee), stake: String(battle.stake), fees, stakes };
}

export function checkPayments(battleId: number, winner: string | undefined, payments: Payments) {
  if (payments === null) {
    const note =
      "Payments are not checked, since the settling transaction was not found. `--settlement` takes its hash.";
    return { differences: [], notes: [note] };
  }
  const [fee, pot] = [payments.entryFee, payments.stake].map((amount) => String(2n * BigInt(amount)));
  const recorded = {
    stakesPaid: payments.stakes.map(({ to, amount }) => ({ to, amount })),
    feesPaid: payments.fees.map(({ amount }) => amount),
  };
  const isFeeUnseen = payments.fees.length === 0 && fee !== "0";
  const replayed = {
    stakesPaid: pot === "0" ? [] : [{ to: winner, amount: pot }],
    feesPaid: isFeeUnseen || fee === "0" ? [] : [fee],
  };
  const notes = [
    ...(isFeeUnseen
      ? ["The fees are taken to have reached the settler: no log shows that, as none can before Amsterdam."]
      : []),
    ...[...payments.fees, ...payments.stakes]
      .filter(({ isWaiting }) => isWaiting)
      .map(({ to }) => `A payment to ${to} was kept for it to claim.`),
  ];
  return { differences: compareFields<object>(`battle ${battleId}`, recorded, replayed), notes };
}
