// What the contracts still hold for others. All of a contract's ETH and PPDEX is listed: by account where the chain
// names one, and the rest in one row.
import { dataSlice, getAddress, id as hashText } from "ethers";
import { coinOf, sumOf } from "../../core/formats";
import {
  addressesOf,
  atLatestBlock,
  type Connection,
  ETHER,
  pagesOf,
  readEtherBalance,
  readHeader,
  readLogs,
  readPages,
  readTokenBalance,
  type TokenInfo,
} from "../../core/sdk";
import { earlierLeague } from "../../earlier/league/contract";
import { arenaContract, readArenaDues, readArenaTerms, readChallenge } from "../../modes/arena/sdk";
import { readDraws, readTreasury } from "../../modes/demmortal/sdk";
import { leagueShare } from "../../modes/league/engine";
import {
  leagueContract,
  type LeagueSeason,
  readAllLeagueSeasons,
  readLeagueSchedule,
  readPayments,
  readWaitingCoins,
} from "../../modes/league/sdk";
import { readEconomyTokens } from "../../modes/pepemon/sdk";
import {
  readFarm,
  readFarmPosition,
  readPackCount,
  readSealedPacks,
  readShopDues,
  readShopPpdexDues,
} from "../../modes/shop/sdk";
import {
  readLiveTournaments,
  readTournamentDues,
  readTournamentEntries,
  tournamentsContract,
} from "../../modes/tournaments/sdk";

type Unit = Pick<TokenInfo, "symbol" | "decimals">;
export const OTHERS = "other accounts";
/** Few enough for a free RPC. */
const AT_ONCE = 10;
const MOST_LOG_REQUESTS = 100;
/** The last topic of each is an account that the contract may still owe something. */
const CREDIT_EVENTS = [
  "PotFunded(uint256,address,uint256)",
  "Staked(address,uint256)",
  "FeesDeferred(address,uint256)",
  "StakesDeferred(address,uint256)",
];
const UNDELIVERED = "a payment that could not be delivered";

export interface Debt {
  /** An address, or who they are in words. */
  to: string;
  what: string;
  /** Left out for what is no fixed amount, such as a sealed pack. */
  amount?: bigint;
  unit?: Unit;
}

const totalOf = (debts: Debt[]) => sumOf(debts.map(({ amount = 0n }) => amount));
const debtOf = (to: string, what: string, amount: bigint, unit: Unit = ETHER): Debt[] =>
  amount > 0n ? [{ to, what, amount, unit }] : [];

/** Looks for the owners of `total` among `candidates`, and stops asking once it is all found. */
async function findOwners<T>(total: bigint, candidates: readonly T[], read: (candidate: T) => Promise<Debt[]>) {
  const found: Debt[] = [];
  for (const { offset, count } of pagesOf(candidates.length, AT_ONCE)) {
    if (totalOf(found) >= total) break;
    found.push(...(await Promise.all(candidates.slice(offset, offset + count).map(read))).flat());
  }
  return found;
}

/** Money that a contract keeps by account, with no list of those accounts. */
interface Holding {
  total: bigint;
  unit?: Unit;
  /** What an account's part is, and how much. */
  what?: string;
  read(account: string): Promise<bigint>;
  /** Whose the rest is, and what. */
  rest: [to: string, what: string];
}

async function debtsOf({ total, unit, what = UNDELIVERED, read, rest }: Holding, accounts: string[]): Promise<Debt[]> {
  const named = await findOwners(total, accounts, async (to) => debtOf(to, what, await read(to), unit));
  return [...named, ...debtOf(...rest, total - totalOf(named), unit)];
}

async function readLotteryDebts(chain: Connection): Promise<Debt[]> {
  const prizes = (await readDraws(chain)).flatMap(({ id, shares }) =>
    shares.flatMap(({ holder, amount, claimed }) => (claimed ? [] : debtOf(holder, `a prize of draw ${id}`, amount))),
  );
  const { free, reserved, wrapped } = await readTreasury(chain);
  return [
    ...prizes,
    ...debtOf("its winner and its keeper", "the pending draw", reserved - totalOf(prizes)),
    ...debtOf("the winners of later draws", "the lottery's treasury", free),
    ...debtOf("the winners of later draws", "the lottery's treasury", wrapped, { ...ETHER, symbol: "WETH" }),
  ];
}

/** What `account` put into a pot that nobody has won, and has not taken back. */
export async function readPotRefund(chain: Connection, { id, closed }: LeagueSeason, account: string): Promise<bigint> {
  const dues = (await leagueContract(chain).duesOf(account, id, 1)).at(0);
  return (closed ? dues?.refund : dues?.gift) ?? 0n;
}

async function readPot(chain: Connection, season: LeagueSeason, isPlanned: boolean, givers: string[]) {
  const { id, pot, closed, points = 0 } = season;
  const { players } = await readPayments(chain, season);
  const accounts = players.map(({ player }) => player);
  if (!closed && !isPlanned)
    return { accounts, debts: debtOf("its players, once it is over", `the pot of season ${id}`, pot) };
  if (points === 0) {
    const refunds = await findOwners(pot, [...new Set([...givers, ...accounts])], async (to) =>
      debtOf(to, `a refund from season ${id}`, await readPotRefund(chain, season, to)),
    );
    return { accounts, debts: refunds };
  }
  // As the league pays them if they claim in this order. Another order moves single wei between them.
  let claimed = players.reduce((sum, player) => sum + (player.paid === null ? 0 : player.points), 0);
  const debts: Debt[] = [];
  for (const player of players.filter(({ paid }) => paid === null)) {
    const before = leagueShare(pot, claimed, points);
    claimed += player.points;
    debts.push(...debtOf(player.player, `a prize of season ${id}`, leagueShare(pot, claimed, points) - before));
  }
  return { accounts, debts };
}

async function readLeagueDebts(chain: Connection, known: string[]) {
  const league = leagueContract(chain);
  const { nextId } = await readLeagueSchedule(chain);
  const pots = [];
  // The league of release 0.3.0 has no list of a season's players.
  for (const season of (await earlierLeague(chain)) ? [] : await readAllLeagueSeasons(chain))
    pots.push(await readPot(chain, season, season.id === nextId, known));
  const players = [...new Set(pots.flatMap(({ accounts }) => accounts))];
  const inPots = pots.flatMap(({ debts }) => debts);

  const coin = coinOf(chain.deployment.brands?.pepemon?.coin);
  const coins = await readPages(players.length, AT_ONCE, async (offset, count) => {
    const read = async (to: string) => debtOf(to, "coins for league points", await readWaitingCoins(chain, to), coin);
    return (await Promise.all(players.slice(offset, offset + count).map(read))).flat();
  });
  const accounts = [...new Set([...known, ...players])];
  const others = await debtsOf(
    {
      total: (await readEtherBalance(chain, await league.getAddress())) - totalOf(inPots),
      read: (account) => league.owedFees(account),
      rest: [OTHERS, "the league's other fees and refunds"],
    },
    accounts,
  );
  return { accounts, debts: [...inPots, ...coins, ...others] };
}

/** Open challenges are mostly the newest. */
async function readChallengeDebts(chain: Connection, held: bigint): Promise<Debt[]> {
  const [{ entryFee }, count] = [await readArenaTerms(chain), Number(await arenaContract(chain).challengeCount())];
  const ids = Array.from({ length: count }, (_, i) => count - i);
  return findOwners(held, ids, async (id) => {
    const { status, challenger } = await readChallenge(chain, id);
    return status === "open" ? debtOf(challenger, `the fee of challenge ${id}`, entryFee) : [];
  });
}

async function readEntries(chain: Connection): Promise<Debt[]> {
  const debts: Debt[] = [];
  for (const { id } of await readLiveTournaments(chain))
    for (const { player } of await readTournamentEntries(chain, id))
      debts.push({ to: player, what: `the result of tournament ${id}` });
  return debts;
}

async function readPepemonDebts(chain: Connection, known: string[]): Promise<Debt[]> {
  const { shop, arena } = addressesOf(chain, "pepemon");
  const { ppdex } = await readEconomyTokens(chain);
  const tournaments = chain.deployment.tournaments && (await tournamentsContract(chain).getAddress());
  const inArena = await readEtherBalance(chain, arena);
  const challenges = await readChallengeDebts(chain, inArena);
  const packs = await readSealedPacks(chain, await readPackCount(chain));
  const debts: Debt[] = [
    ...packs.map(({ id, buyer }) => ({ to: buyer, what: `the cards of pack ${id}` })),
    ...challenges,
    ...(tournaments ? await readEntries(chain) : []),
  ];

  const heldBy = async (
    address: string,
    rest: Holding["rest"],
    read: (account: string) => Promise<{ fees: bigint; stakes: bigint }>,
    listed = 0n,
  ): Promise<Holding[]> => [
    { total: (await readEtherBalance(chain, address)) - listed, read: async (to) => (await read(to)).fees, rest },
    {
      total: await readTokenBalance(chain, ppdex.address, address),
      unit: ppdex,
      read: async (to) => (await read(to)).stakes,
      rest,
    },
  ];
  const shopDues = async (to: string) => ({
    fees: await readShopDues(chain, to),
    stakes: await readShopPpdexDues(chain, to),
  });
  const holdings: Holding[] = [
    {
      total: (await readFarm(chain)).totalStaked,
      unit: ppdex,
      what: "a stake in the farm, and what it has earned",
      read: async (to) => (await readFarmPosition(chain, to)).staked,
      rest: [OTHERS, "stakes in the farm"],
    },
    ...(await heldBy(shop, [OTHERS, "what was paid for sealed packs"], shopDues)),
    ...(await heldBy(
      arena,
      [OTHERS, "the fees of friendly battles"],
      (to) => readArenaDues(chain, to),
      totalOf(challenges),
    )),
    ...(tournaments
      ? await heldBy(tournaments, ["their players", "the tournaments' fees and stakes"], (to) =>
          readTournamentDues(chain, to),
        )
      : []),
  ];
  const accounts = [...new Set([...known, ...debts.map(({ to }) => to)])];
  for (const holding of holdings) debts.push(...(await debtsOf(holding, accounts)));
  return debts;
}

/**
 * The accounts that gave to a pot, staked, or refused a payment. Only events name them, so this is null if the RPC cannot
 * search the whole chain.
 */
export async function findCreditors(connection: Connection): Promise<string[] | null> {
  const { pepemon, league, tournaments } = connection.deployment;
  const addresses = [pepemon?.farm, pepemon?.shop, pepemon?.arena, league?.league, tournaments?.tournaments].filter(
    (one) => one !== undefined,
  );
  // A filter with no address would match the events of every contract on the chain.
  if (addresses.length === 0) return [];
  const { number: toBlock } = await readHeader(connection, "latest");
  const filter = { addresses, topics: [CREDIT_EVENTS.map(hashText)], fromBlock: 0, toBlock };
  const logs = await readLogs(connection.provider, filter, MOST_LOG_REQUESTS).catch(() => null);
  return logs && logs.map(({ topics }) => getAddress(dataSlice(topics[topics.length - 1], 12)));
}

/** @param known Accounts to ask about, besides the players. */
export async function readDebts(connection: Connection, known: string[]): Promise<Debt[]> {
  connection.onProgress("Looking for what is owed");
  const chain = await atLatestBlock(connection);
  const { demmortal, pepemon, league } = chain.deployment;
  const { accounts, debts } = league ? await readLeagueDebts(chain, known) : { accounts: known, debts: [] };
  return [
    ...debts,
    ...(pepemon ? await readPepemonDebts(chain, accounts) : []),
    ...(demmortal ? await readLotteryDebts(chain) : []),
  ];
}
