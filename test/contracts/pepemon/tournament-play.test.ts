import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { getBytes } from "ethers";
import { ethers } from "hardhat";
import { playTournament, tournamentPayouts } from "../../../src/entries/engine";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { seeded } from "../../support/seeded";
import {
  create,
  deployVenue,
  due,
  enter,
  equipAll,
  FUNDS,
  GAME_FEE,
  open,
  passTo,
  Phase,
  SPARRER,
  STAKE,
  type Terms,
} from "../../support/tournaments";
import { andUndo } from "../../support/undo";
import { act, behave, Manner, Quirk } from "./table";

const SEED = ethers.id("seed");
const ALL = 10_000;
const deployed = async () => equipAll(await deployVenue(), 11);
type Table = Awaited<ReturnType<typeof deployed>>;

const total = (values: bigint[]) => values.reduce((sum, value) => sum + value, 0n);
const holdings = async ({ tournaments, token }: Table) => [
  await ethers.provider.getBalance(tournaments),
  await token.balanceOf(tournaments),
];
const gains = ({ token, players }: Table, count: number) =>
  Promise.all(players.slice(0, count).map(async ({ address }) => (await token.balanceOf(address)) - FUNDS));

async function started(count: number, changes: Partial<Terms> = {}, opens?: (entry: number) => boolean) {
  const table = await loadFixture(deployed);
  const id = await due(table, table.players.slice(0, count), changes, opens);
  await table.tournaments.start(id);
  return { ...table, id };
}

describe("Tournaments: playing", () => {
  const cases = [
    { count: 2, games: 5, sealed: [] },
    { count: 4, games: 1, sealed: [0] },
    { count: 6, games: 3, sealed: [] },
    { count: 11, games: 3, sealed: [1, 10] },
  ];
  for (const { count, games, sealed } of cases) {
    it(`plays ${count} entries, best of ${games}, as the engine does, in batches of any size`, async () => {
      const opens = (entry: number) => !(sealed as number[]).includes(entry);
      const table = await started(count, { games }, opens);
      const { tournaments, source, id } = table;
      const random = seeded(`tournament/${count}`);
      const seed = random.hash();
      await source.provide(seed);
      const origin = { chainId: 31_337, contract: await tournaments.getAddress(), id, seed };
      const trace = playTournament(
        Array.from({ length: count }, (_, entry) => (opens(entry) ? SPARRER : null)),
        games,
        origin,
      );
      const payouts = tournamentPayouts({ stake: STAKE, entered: count, shares: [5000, 2500, 1500, 1000] }, trace);

      const whole = await andUndo(() => tournaments.settle(id, ALL).then(() => tournaments.tournament(id)));
      for (let left = trace.matches.flatMap((match) => match.games).length; left > 0;) {
        expect((await tournaments.tournament(id)).phase).to.equal(Phase.Playing);
        const batch = random.int(1, 4);
        await tournaments.settle(id, batch);
        left -= batch;
        expect(await gains(table, count)).to.deep.equal((await tournaments.payouts(id)).map((paid) => paid - STAKE));
      }
      expect(await tournaments.tournament(id)).to.deep.equal(whole);
      expect(whole.phase).to.equal(Phase.Finished);
      expect(whole.results).to.equal(total(trace.matches.map((match) => BigInt(match.winner) << BigInt(match.id))));
      expect([...getBytes(await tournaments.seating(id))]).to.deep.equal(trace.seating);
      expect(await gains(table, count)).to.deep.equal(payouts.map((paid) => paid - STAKE));
      expect(await holdings(table)).to.deep.equal([0, 0]);
      await expect(tournaments.settle(id, 1)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    });
  }

  it("pays the start one match's fees with one game, and each game its own", async () => {
    const table = await loadFixture(deployed);
    const { tournaments, source, keeper } = table;
    const id = await due(table, table.players.slice(0, 4), { games: 1 });
    await expect(tournaments.start(id)).to.changeEtherBalance(keeper, GAME_FEE);
    await source.provide(SEED);
    await expect(tournaments.settle(id, 0)).to.changeEtherBalance(keeper, 0);
    await expect(tournaments.settle(id, 2)).to.changeEtherBalance(keeper, 2n * GAME_FEE);
    await expect(tournaments.settle(id, ALL)).to.changeEtherBalance(keeper, GAME_FEE);
  });

  it("commits one seed, waits for it, and is not moved by cards that change hands", async () => {
    const { tournaments, source, cards, players, id } = await started(3);
    await expect(tournaments.start(id)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    await expect(tournaments.settle(id, 1)).to.be.revertedWithCustomError(source, "SeedPending");
    await expect(tournaments.release(id, 1)).to.be.revertedWithCustomError(tournaments, "SeedHasNotExpired");
    await source.provide(SEED);
    await expect(tournaments.release(id, 1)).to.be.revertedWithCustomError(tournaments, "SeedHasNotExpired");
    const play = () => tournaments.settle(id, ALL).then(async () => (await tournaments.tournament(id)).gamesHash);
    const untouched = await andUndo(play);
    await cards.connect(players[0].signer).transferFrom(players[0].address, players[1].address, players[0].pepemonId);
    expect(await play()).to.equal(untouched);
  });

  it("gives two tournaments on one seed games of their own", async () => {
    const table = await loadFixture(deployed);
    const { tournaments, source } = table;
    const ids = [await due(table, table.players.slice(0, 4)), await due(table, table.players.slice(0, 4))];
    for (const id of ids) await tournaments.start(id);
    await source.provide(SEED);
    for (const id of ids) await tournaments.settle(id, ALL);
    const [first, second] = await Promise.all(ids.map((id) => tournaments.tournament(id)));
    expect(first.ticket).to.equal(second.ticket);
    expect(first.gamesHash).not.to.equal(second.gamesHash);
  });

  it("gives a lone opened entry the whole pot, with no seed", async () => {
    const table = await started(3, {}, (entry) => entry === 1);
    expect(await gains(table, 3)).to.deep.equal([-STAKE, 2n * STAKE, -STAKE]);
    expect(await table.tournaments.payouts(table.id)).to.deep.equal([0, 3n * STAKE, 0]);
    expect(await holdings(table)).to.deep.equal([0, 0]);
  });

  for (const [name, count] of [
    ["one entry", 1],
    ["no opened entry", 3],
  ] as const) {
    it(`sends the stakes back with ${name}`, async () => {
      const table = await started(count, {}, () => false);
      await table.tournaments.settle(table.id, ALL);
      expect((await table.tournaments.tournament(table.id)).phase).to.equal(Phase.Refunded);
      expect(await gains(table, count)).to.deep.equal(Array(count).fill(0));
      expect(await holdings(table)).to.deep.equal([0, 0]);
    });
  }

  it("sends every stake back when the seed expires, and never rolls again", async () => {
    const table = await started(4, {}, (entry) => entry > 0);
    const { tournaments, source, id } = table;
    await source.expire();
    await expect(tournaments.settle(id, 1)).to.be.revertedWithCustomError(source, "SeedExpired");
    await tournaments.release(id, 1);
    expect(await tournaments.payouts(id)).to.deep.equal([0, 0, 0, STAKE]);
    await source.provide(SEED);
    await expect(tournaments.start(id)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    await expect(tournaments.release(id, 1)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    await tournaments.settle(id, ALL);
    expect(await gains(table, 4)).to.deep.equal([0, 0, 0, 0]);
    expect(await holdings(table)).to.deep.equal([0, 0]);
  });

  it("is neither blocked nor paid twice by a token or a settler that refuses or calls back", async () => {
    const table = await started(4, { games: 1 });
    const { tournaments, source, token, players, owner, id } = table;
    await source.provide(SEED);
    const puppet = await ethers.deployContract("PuppetPlayer");
    await behave(puppet, Manner.BurnGas);
    await token.hookNextTransfer(tournaments, tournaments.interface.encodeFunctionData("settle", [id, ALL]));
    await act(puppet, tournaments.settle.populateTransaction(id, 1));
    expect((await tournaments.tournament(id)).stepsLeft).to.equal(2);
    await token.hookNextTransfer(ethers.ZeroAddress, "0x");
    await token.setQuirk(Quirk.Reverts);
    await tournaments.settle(id, ALL);

    await token.setQuirk(Quirk.None);
    for (const { signer } of players.slice(0, 4)) await tournaments.connect(signer).claimStakes(signer);
    await expect(act(puppet, tournaments.claimFees.populateTransaction(owner)))
      .to.emit(tournaments, "FeesClaimed")
      .withArgs(puppet, owner, GAME_FEE);
    expect(await gains(table, 4)).to.deep.equal((await tournaments.payouts(id)).map((paid) => paid - STAKE));
    expect(await holdings(table)).to.deep.equal([0, 0]);
  });
});

describe("Tournaments: invariants", function () {
  this.timeout(LONG_TIMEOUT_MS);

  const PLAYERS = 4;
  const IDS = [1, 2, 3];
  type Move = (table: Table, id: number, choice: number) => Promise<unknown>;
  const MOVES: Record<string, [weight: number, Move]> = {
    enter: [5, (table, id, choice) => enter(table, id, table.players[choice % PLAYERS])],
    close: [2, (table, id) => passTo(table, id, "entry")],
    open: [
      8,
      async (table, id, choice) => {
        const entries = await table.tournaments.entries(id);
        const entry = choice % Math.max(1, entries.length);
        return open(
          table,
          id,
          entry,
          table.players.find(({ address }) => address === entries.at(entry)?.player) ?? table.players[0],
        );
      },
    ],
    endOpening: [1, (table, id) => passTo(table, id, "opening")],
    start: [4, ({ tournaments }, id) => tournaments.start(id)],
    provide: [1, ({ source }, _, choice) => source.provide(ethers.id(`seed ${choice}`))],
    expire: [1, ({ source }) => source.expire()],
    settle: [4, ({ tournaments }, id, choice) => tournaments.settle(id, choice % 3)],
    release: [3, ({ tournaments }, id, choice) => tournaments.release(id, choice % 3)],
    quirk: [
      1,
      ({ token }, _, choice) => token.setQuirk([Quirk.None, Quirk.ReturnsFalse, Quirk.ReturnsNothing][choice % 3]),
    ],
  };

  /** Three tournaments: one has started, one is opening, and one takes entries. */
  async function underWay() {
    const table = await equipAll(await deployVenue(), PLAYERS);
    const closesAt = (await ethers.provider.getBlock("latest"))?.timestamp ?? 0;
    for (const [index, games] of [3, 1, 5].entries()) {
      await create(table, { games, stake: STAKE + BigInt(index), closesAt: closesAt + 10_000 * (index + 1) });
    }
    for (const id of [1, 2]) for (const player of table.players.slice(id - 1)) await enter(table, id, player);
    await passTo(table, 1, "entry");
    for (const [entry, player] of table.players.entries()) await open(table, 1, entry, player);
    await table.tournaments.start(1);
    await passTo(table, 2, "entry");
    return table;
  }

  /** The contract holds exactly the pots and fees that are left, and what it could not deliver. */
  async function checkBooks(table: Table) {
    const { tournaments, players } = table;
    const views = await Promise.all(IDS.map((id) => tournaments.tournament(id)));
    const paid = await Promise.all(IDS.map(async (id) => total(await tournaments.payouts(id))));
    const owed = await Promise.all(players.map(({ address }) => tournaments.owedStakes(address)));
    const pots = views.map(({ terms, entered }) => terms.stake * entered);
    expect(await holdings(table)).to.deep.equal([
      total(views.map(({ fees }) => fees)),
      total([...pots, ...owed]) - total(paid),
    ]);
    const isLive = ({ entered, phase }: (typeof views)[number]) =>
      entered > 0n && phase !== Phase.Finished && phase !== Phase.Refunded;
    const { page } = await tournaments.liveTournaments(0, ALL);
    expect(page.map(({ id }) => id)).to.have.members(views.filter(isLive).map(({ id }) => id));
  }

  /** With no help from any player but their own claims. */
  async function letEveryoneOut(table: Table) {
    const { tournaments, source, token, players } = table;
    await token.setQuirk(Quirk.None);
    await passTo(table, IDS.length, "opening");
    const live = async () => (await tournaments.liveTournaments(0, ALL)).page;
    for (const { id, phase } of await live()) if (phase === Phase.Due) await tournaments.start(id);
    await source.provide(SEED);
    for (const { id, phase } of await live()) {
      const hasExpired =
        phase === Phase.Playing &&
        (await source.keptSeed((await tournaments.tournament(id)).ticket)) === ethers.ZeroHash;
      await tournaments[hasExpired ? "release" : "settle"](id, ALL);
    }
    for (const { signer } of players) {
      if ((await tournaments.owedStakes(signer)) > 0n) await tournaments.connect(signer).claimStakes(signer);
    }
    expect(await holdings(table)).to.deep.equal([0, 0]);
    expect(total(await gains(table, PLAYERS))).to.equal(0);
  }

  it("accounts for every wei through random calls, and can let everyone out after each", async () => {
    const name = fc.constantFrom(
      ...Object.entries(MOVES).flatMap(([move, [weight]]) => Array<string>(weight).fill(move)),
    );
    const steps = fc.array(fc.noBias(fc.tuple(name, fc.constantFrom(...IDS), fc.nat(999))), {
      minLength: 40,
      maxLength: 60,
      size: "max",
    });
    const succeeded = new Set<string>();
    const property = fc.asyncProperty(steps, async (run) => {
      const table = await loadFixture(underWay);
      for (const [move, id, choice] of run) {
        // A call may be refused by name. A panic, or a revert with no reason, is a fault.
        const refusal = await MOVES[move][1](table, id, choice).then(() => undefined, String);
        if (refusal !== undefined) {
          expect(refusal).to.contain("reverted with custom error");
          continue;
        }
        succeeded.add(move);
        await checkBooks(table);
        await andUndo(() => letEveryoneOut(table));
      }
    });
    await fc.assert(property, { seed: 4, numRuns: propertyRuns(5, 200), endOnFailure: true });
    expect([...succeeded]).to.have.members(Object.keys(MOVES));
  });
});
