import { toQuantity } from "ethers";
import assert from "node:assert/strict";
import { MODE_NAMES } from "../../src/core/formats/modes";
import { readHeader } from "../../src/core/sdk/blocks";
import { addressesOf, readEtherBalance } from "../../src/core/sdk/connection";
import { drandRoundTime } from "../../src/core/sdk/drand";
import { readTokenBalance } from "../../src/core/sdk/erc20";
import * as sdk from "../../src/entries/sdk";
import { lotteryContract } from "../../src/modes/demmortal/sdk/contracts";
import { shopContract } from "../../src/modes/pepemon/sdk/contracts";

const total = (amounts: bigint[]) => amounts.reduce((sum, amount) => sum + amount, 0n);
const idsUpTo = (count: number | bigint) => Array.from({ length: Number(count) }, (_, i) => i + 1);

export const contractsOf = ({ deployment }: sdk.Connection): string[] =>
  MODE_NAMES.flatMap((name) => Object.values(deployment[name] ?? {}));

export async function etherOf(chain: sdk.Connection, addresses: string[]): Promise<bigint> {
  const balances = [];
  for (const address of new Set(addresses)) balances.push(await readEtherBalance(chain, address));
  return total(balances);
}

/** Verifies every game of every mode, and gives their numbers. */
export async function verifyAll(chain: sdk.Connection): Promise<Record<string, number>> {
  const kinds = {
    draws: [(await sdk.readLottery(chain)).drawCount, sdk.verifyDraw],
    battles: [await sdk.readBattleCount(chain), sdk.verifyBattle],
    packs: [await shopContract(chain).packCount(), sdk.verifyPack],
    leagueBattles: [await sdk.leagueContract(chain).battleCount(), sdk.verifyLeagueBattle],
    leagueSeasons: [await sdk.readLeagueSeasonCount(chain), sdk.verifyLeagueSeason],
    tournaments: [(await sdk.readTournaments(chain, { limit: 1 })).total, sdk.verifyTournament],
    lotterySeasons: [1, sdk.verifySeason],
  } as const;
  for (const [kind, [count, verify]] of Object.entries(kinds)) {
    assert.ok(count > 0, `no ${kind} were played`);
    for (const id of idsUpTo(count)) {
      const { differences, code } = await verify(chain, id);
      assert.deepEqual([differences, code.known], [[], true], `${kind} ${id}`);
    }
  }
  return Object.fromEntries(Object.entries(kinds).map(([kind, [count]]) => [kind, Number(count)]));
}

async function readGasFees({ provider }: sdk.Connection, firstBlock: number): Promise<bigint> {
  const fees = [];
  for (let block = await provider.getBlockNumber(); block >= firstBlock; block--) {
    const receipts = (await provider.send("eth_getBlockReceipts", [toQuantity(block)])) as Record<string, string>[];
    fees.push(total(receipts.map(({ gasUsed, effectiveGasPrice }) => BigInt(gasUsed) * BigInt(effectiveGasPrice))));
  }
  return total(fees);
}

/** Once everyone has left, the modes hold nothing, the treasury what its events say, and no wei is anywhere else. */
export async function accountForAll(
  chain: sdk.Connection,
  accounts: string[],
  before: { block: number; ether: bigint },
): Promise<void> {
  const { arena, shop, farm, ppdex } = addressesOf(chain, "pepemon");
  for (const address of [
    arena,
    shop,
    farm,
    addressesOf(chain, "league").league,
    addressesOf(chain, "tournaments").tournaments,
  ]) {
    const held = [await readEtherBalance(chain, address), await readTokenBalance(chain, ppdex, address)];
    assert.deepEqual(held, [0n, 0n], `what ${address} still holds`);
  }

  const lottery = lotteryContract(chain);
  const sumOf = async (name: "TreasuryFunded" | "PrizePaid" | "DrawCommitted" | "DrawSettled", field: string) =>
    total(
      (await lottery.queryFilter(lottery.getEvent(name as "PrizePaid"))).map(
        ({ args }) => (args as unknown as Record<string, bigint>)[field],
      ),
    );
  const paidOut = total([
    await sumOf("PrizePaid", "amount"),
    await sumOf("DrawCommitted", "reward"),
    await sumOf("DrawSettled", "reward"),
  ]);
  const { freeTreasury, reserved } = await sdk.readLottery(chain);
  assert.deepEqual([freeTreasury, reserved], [(await sumOf("TreasuryFunded", "amount")) - paidOut, 0n], "the treasury");
  assert.equal(await sumOf("PrizePaid", "amount"), await sumOf("DrawCommitted", "prize"), "the prizes");

  const after = await etherOf(chain, [...accounts, ...contractsOf(chain)]);
  assert.equal(after + (await readGasFees(chain, before.block + 1)), before.ether, "all the ether, with the gas");
}

/** The most blocks between the first in which a game could be settled and the one in which it was. */
export async function worstDelays(chain: sdk.Connection): Promise<{ draw: number; battle: number; pack: number }> {
  const [lottery, arena, shop] = [lotteryContract(chain), sdk.arenaContract(chain), shopContract(chain)];
  const drand = await sdk.readDrandTerms(sdk.forGame(chain, "pepemon"));
  const times: number[] = [];
  for (let block = await chain.provider.getBlockNumber(); block >= 0; block--)
    times[block] = (await readHeader(chain, block)).timestamp;
  const firstBlockAfter = (round: number) => times.findIndex((time) => time >= drandRoundTime(drand, round));
  const worst = (
    games: { ticket: number | bigint }[],
    ends: { blockNumber: number; args: { 0: bigint } }[],
    blockOf = firstBlockAfter,
  ) =>
    Math.max(
      ...ends.map(({ blockNumber, args }) => blockNumber - blockOf(Number(games[Number(args[0]) - 1].ticket)) - 1),
    );
  const packs = [];
  for (const id of idsUpTo(await shop.packCount())) packs.push(await sdk.readPack(chain, id));
  return {
    draw: worst(await sdk.readDraws(chain), await lottery.queryFilter(lottery.getEvent("DrawSettled")), Number),
    battle: worst(
      (await sdk.readBattleHistory(chain)).battles.reverse(),
      await arena.queryFilter(arena.getEvent("BattleSettled")),
    ),
    pack: worst(packs, await shop.queryFilter(shop.getEvent("PackOpened"))),
  };
}

/** The webhook has had each draw's true winner and each tournament's, once. */
export async function checkPosts(chain: sdk.Connection, posts: string[]): Promise<void> {
  const found = (pattern: RegExp) => posts.flatMap((post) => pattern.exec(post)?.slice(1).join(" ") ?? []).sort();
  const draws = (await sdk.readDraws(chain)).map(({ id, shares }) => `${id} ${shares[0].cardId}`);
  assert.deepEqual(found(/ draw (\d+): card (\d+)/), draws.sort(), "the draws that were posted");
  const tournaments = idsUpTo((await sdk.readTournaments(chain, { limit: 1 })).total).map(String);
  assert.deepEqual(found(/has won tournament (\d+)/), tournaments.sort(), "the tournaments that were posted");
  assert.deepEqual(found(/won season (\d+)/), ["1"], "the seasons that were posted");
}
