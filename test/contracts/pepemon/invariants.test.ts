import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { ethers } from "hardhat";
import { type Fighter, openStream, playBattle } from "../../../src/entries/engine";
import { designFromStruct } from "../../../src/modes/pepemon/sdk/designs";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { ARENA_TERMS, BattleStatus, ChallengeStatus } from "../../support/pepemon";
import { andUndo } from "../../support/undo";
import { MOVES } from "./moves";
import { deployWithFixedSeeds, type FixedTable as Table } from "./table";

const ALL = [0, 1000] as const;
const total = (values: bigint[]) => values.reduce((sum, value) => sum + value, 0n);

const seatIndex = fc.nat(3);
const name = fc.constantFrom(...Object.entries(MOVES).flatMap(([move, [weight]]) => Array<string>(weight).fill(move)));
const steps = fc.array(fc.noBias(fc.tuple(name, seatIndex, seatIndex, fc.nat(999))), {
  minLength: 30,
  maxLength: 60,
  size: "max",
});

const idsOf = (list: { id: bigint }[]) => list.map(({ id }) => id);

/** The arena holds exactly the fees of what is unfinished, and what it could not deliver. Its lists have just those. */
async function checkBooks({ arena, seats }: Table) {
  const [challenges, battles] = [await arena.challenges(...ALL), await arena.battles(...ALL)];
  const open = challenges.filter(({ status }) => status === ChallengeStatus.Open);
  const committed = battles.filter(({ status }) => status === BattleStatus.Committed);
  const entries = BigInt(open.length + 2 * committed.length);
  const owedFees = await Promise.all(seats.map(({ address }) => arena.owedFees(address)));
  expect(await ethers.provider.getBalance(arena)).to.equal(entries * ARENA_TERMS.entryFee + total(owedFees));
  expect([...idsOf((await arena.unsettledBattles(...ALL)).found)]).to.have.members([...idsOf(committed)]);

  const unfinished = [...open, ...challenges.filter(({ battleId }) => idsOf(committed).includes(battleId))];
  for (const { address } of seats) {
    const own = unfinished.filter(({ challenger, opponent }) => challenger === address || opponent === address);
    expect([...idsOf(await arena.unfinishedChallengesOf(address, ...ALL))]).to.have.members(idsOf(own));
  }
  return battles;
}

/** A battle's terms never change, nor does its result. It starts only between two players whose decks are whole. */
async function checkHistory(table: Table, known: Map<bigint, { terms: string; result?: string }>) {
  for (const battle of await checkBooks(table)) {
    const terms = [battle.players, battle.versionIds, battle.ticket].join();
    const result = battle.status === BattleStatus.Committed ? undefined : battle.join();
    const before = known.get(battle.id);
    if (before) expect({ terms, result }).to.deep.equal({ terms: before.terms, result: before.result ?? result });
    else {
      expect(battle.players[0]).not.to.equal(battle.players[1]);
      for (const versionId of battle.versionIds) {
        const { owner, pepemonId, actionIds } = await table.decks.version(versionId);
        expect((await table.cards.inspect(owner, [pepemonId, ...actionIds])).missingCardId).to.equal(0);
      }
    }
    known.set(battle.id, { terms, result });
  }
}

async function windUp({ arena, source, seats, owner }: Table) {
  await source.provide(ethers.id("last seed"));
  for (const { id, ticket } of (await arena.unsettledBattles(...ALL)).found) {
    await ((await source.keptSeed(ticket)) === ethers.ZeroHash ? arena.forfeit(id) : arena.settle(id));
  }
  for (const { arena, address } of seats) {
    for (const { id, status } of await arena.challengesOf(address, false, ...ALL)) {
      if (status === ChallengeStatus.Open) await arena.withdrawChallenge(id);
    }
    if ((await arena.owedFees(address)) > 0n) await arena.claimFees(owner);
  }
}

async function checkPaidOut({ arena }: Table) {
  expect(await ethers.provider.getBalance(arena)).to.equal(0);
}

async function checkReplays({ arena, source, catalogue, decks }: Table) {
  const battles = await arena.battles(...ALL);
  const designs = (await catalogue.designs(...ALL)).map(designFromStruct);
  const fighter = async (versionId: bigint): Promise<Fighter> => {
    const { pepemonDesignId, actionDesignIds } = await decks.version(versionId);
    const used = [pepemonDesignId, ...actionDesignIds].map((id) => designs[Number(id) - 1]);
    const [pepemon] = used.flatMap((design) => ("pepemon" in design ? [design.pepemon] : []));
    return { pepemon, deck: used.flatMap((design) => ("action" in design ? [design.action] : [])) };
  };
  for (const { id, ticket, versionIds, winner, hp } of battles.filter(({ status }) => status === BattleStatus.Fought)) {
    const origin = { chainId: 31_337, contract: await arena.getAddress(), id, seed: await source.keptSeed(ticket) };
    const trace = playBattle(
      [await fighter(versionIds[0]), await fighter(versionIds[1])],
      openStream("battle", origin),
    );
    expect([winner, hp]).to.deep.equal([trace.winner, trace.hp]);
  }
}

/** A call may be refused by name. A panic, or a revert with no reason, is a fault. */
async function attempt(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    if (!String(error).includes("reverted with custom error")) throw error;
    return false;
  }
}

describe("Arena: invariants", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("keeps its books and its history through random calls, and can let everyone out after each", async () => {
    const succeeded = new Set<string>();
    const property = fc.asyncProperty(steps, async (run) => {
      const table = await loadFixture(deployWithFixedSeeds);
      const known = new Map<bigint, { terms: string; result?: string }>();
      for (const [move, player, foe, choice] of run) {
        const step = { table, player: table.seats[player], foe: table.seats[foe], choice };
        if (!(await attempt(MOVES[move][1](step)))) continue;
        succeeded.add(move);
        await checkHistory(table, known);
        await andUndo(() => windUp(table).then(() => checkPaidOut(table)));
      }
      await windUp(table);
      await checkHistory(table, known);
      await checkReplays(table);
    });
    await fc.assert(property, { seed: 4, numRuns: propertyRuns(18, 300), endOnFailure: true });
    expect([...succeeded]).to.have.members(Object.keys(MOVES));
  });
});
