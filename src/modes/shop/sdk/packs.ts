import { InputError } from "../../../core/engine";
import {
  accountOf,
  checkBatchSize,
  type Connection,
  ContractError,
  forGame,
  nameOf,
  obtainSeed,
  readPages,
  sendInBatches,
  type Sent,
  toSent,
  waitForSeed,
} from "../../../core/sdk";
import type { PackStructOutput } from "../../../core/sdk/generated/Shop";
import { unlessMissing } from "../../../earlier/missing-functions";
import { readPaidPacksListedApart } from "../../../earlier/shop";
import { byRarity, type Rarity } from "../../pepemon/engine";
import { claimDuesOf, OPEN_FORMAT_ID, shopContract, shopViews } from "../../pepemon/sdk";
import { readPackFee } from "./pack-terms";

/** In the order of the Solidity enum. */
const PACK_STATUSES = ["sealed", "opened", "released", "refunded"] as const;
/** A released pack lost its block hash, and gave only the shop's fixed commons. A refunded one outlived drand. */
export type PackStatus = (typeof PACK_STATUSES)[number];

/** A card that a pack gave. */
export interface PackCard {
  id: number;
  designId: number;
}

/** A pack as the shop records it. */
export interface PackRecord {
  id: number;
  buyer: string;
  status: PackStatus;
  ticket: number;
  /** Open, for a pack of release 0.2.0 or 0.3.0. */
  formatId: number;
  /** How many designs its format had at the purchase. */
  rarityCounts: Record<Rarity, number>;
  /** Null while it is sealed. */
  settledBlock: number | null;
  cards: PackCard[];
}

/** Whether to wait for seeds, and how many packs go in one transaction. */
export interface OpenPacksOptions {
  /** Waits for seeds that do not exist yet. Without it, their packs stay sealed. */
  wait?: boolean;
  pollingMs?: number;
  /** The most packs that one transaction opens. */
  batchSize?: number;
}

/** The packs as they are after an opening. */
export interface PackOpening {
  /** The packs asked for, as they are now. */
  packs: PackRecord[];
  transactions: Sent[];
}

const PACKS_PER_PAGE = 100;

function toPackRecord(pack: PackStructOutput): PackRecord {
  const status = nameOf(PACK_STATUSES, pack.status);
  return {
    id: Number(pack.id),
    buyer: pack.buyer,
    status,
    ticket: Number(pack.ticket),
    formatId: Number(pack.formatId ?? OPEN_FORMAT_ID),
    rarityCounts: byRarity((_, index) => Number(pack.rarityCounts[index])),
    settledBlock: status === "sealed" ? null : Number(pack.settledBlock),
    cards: Array.from(pack.designIds, (designId, index) => ({
      id: Number(pack.firstCardId) + index,
      designId: Number(designId),
    })),
  };
}

/** How many packs the shop has sold. */
export async function readPackCount(connection: Connection): Promise<number> {
  return Number(await shopContract(connection).packCount());
}

/** One pack's record. It throws `InputError` if there is none. */
export async function readPack(connection: Connection, packId: number): Promise<PackRecord> {
  try {
    return toPackRecord(await (await shopViews(connection)).pack(packId));
  } catch (cause) {
    if (!(cause instanceof ContractError) || cause.reason !== "UnknownPack") throw cause;
    throw new InputError(`there is no pack ${packId}; the shop has sold ${await readPackCount(connection)}`, { cause });
  }
}

/** All packs that an account has bought, oldest first. */
export async function readPacksOf(connection: Connection, buyer: string): Promise<PackRecord[]> {
  const [total, views] = await Promise.all([shopContract(connection).packCountOf(buyer), shopViews(connection)]);
  const packs = await readPages(Number(total), PACKS_PER_PAGE, (start, count) => views.packsOf(buyer, start, count));
  return packs.map(toPackRecord);
}

/** The oldest packs that are still sealed, whoever bought them. It takes one request however many were sold. */
export async function readSealedPacks(connection: Connection, count = PACKS_PER_PAGE): Promise<PackRecord[]> {
  return Array.from(await (await shopViews(connection)).sealedPacks(count), toPackRecord);
}

/** Like `readSealedPacks`, but only those that pay whoever opens them. */
export async function readSealedPaidPacks(connection: Connection, count = PACKS_PER_PAGE): Promise<PackRecord[]> {
  const listed = await readPaidPacksListedApart(connection, count);
  if (listed !== undefined) return Array.from(listed, toPackRecord);
  return (await readPackFee(connection)) === 0n ? [] : readSealedPacks(connection, count);
}

async function readEach(connection: Connection, packIds: readonly number[]): Promise<PackRecord[]> {
  const packs: PackRecord[] = [];
  for (const packId of new Set(packIds)) packs.push(await readPack(connection, packId));
  return packs;
}

/** Opens packs for their buyers, and releases those whose seed has expired. Packs that are not sealed cost nothing. */
export async function openPacks(
  connection: Connection,
  packIds: readonly number[],
  { wait = false, pollingMs, batchSize = 25 }: OpenPacksOptions = {},
): Promise<PackOpening> {
  connection = forGame(connection, "pepemon");
  checkBatchSize(batchSize);
  const shop = shopContract(connection);
  const sealed = (await readEach(connection, packIds)).filter(({ status }) => status === "sealed");
  const transactions: Sent[] = [];

  // Oldest first, so that no ready seed expires during the wait for a later one.
  for (const ticket of [...new Set(sealed.map((pack) => pack.ticket))].sort((a, b) => a - b)) {
    const seed = wait ? await waitForSeed(connection, ticket, { pollingMs }) : await obtainSeed(connection, ticket);
    if (seed === "pending") continue;

    const [verb, settle] = seed === "ready" ? ["Opening", shop.openPacks] : ["Releasing", shop.releasePacks];
    const ids = sealed.filter((pack) => pack.ticket === ticket).map(({ id }) => id);
    const receipts = await sendInBatches(connection, ids, {
      batchSize,
      step: (batch) => `${verb} ${batch.length === 1 ? `pack ${batch[0]}` : `${batch.length} packs`}`,
      call: (batch) => settle.populateTransaction(batch),
    });
    transactions.push(...receipts.map(toSent));
  }
  return { packs: await readEach(connection, packIds), transactions };
}

/** The wei that an account earned by opening packs, and that the shop could not deliver to it. */
export async function readShopDues(connection: Connection, account: string): Promise<bigint> {
  return (await unlessMissing(shopContract(connection).owedFees(account))) ?? 0n;
}

/** The PPDEX that the shop could not deliver to an account: a refunded price, or the treasury's income. */
export async function readShopPpdexDues(connection: Connection, account: string): Promise<bigint> {
  return (await unlessMissing(shopContract(connection).owedStakes(account))) ?? 0n;
}

/** Collects both, to `to` or else to the signer. With none, it sends nothing. */
export async function claimShopDues(
  connection: Connection,
  to?: string,
): Promise<{ fees: bigint; ppdex: bigint; transactions: Sent[] }> {
  const account = await accountOf(connection);
  const dues = { fees: await readShopDues(connection, account), stakes: await readShopPpdexDues(connection, account) };
  const { transactions } = await claimDuesOf(connection, shopContract(connection), to, dues);
  return { fees: dues.fees, ppdex: dues.stakes, transactions };
}
