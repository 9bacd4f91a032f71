import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { getBytes } from "ethers";
import { ethers } from "hardhat";
import { playTournament, tournamentPayouts } from "../../../src/entries/engine";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { deployDrandEntropy, pointOf, signRound, stopDrand } from "../../support/drand";
import { seeded } from "../../support/seeded";
import {
  begun,
  create,
  deployVenue,
  due,
  enter,
  equipAll,
  FUNDS,
  GAME_FEE,
  open,
  OPEN_FEE,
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
  const id = await begun(table, table.players.slice(0, count), changes, opens);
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
      for (let left = trace.matches.flatMap((match) => match.games).length + sealed.length; left > 0;) {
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
      expect(await holdings(table)).to.deep.equal([0, STAKE * BigInt(sealed.length)]);
      await expect(tournaments.settle(id, 1)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    });
  }

  it("pays a game fee for each game and for the champion, and sends back the fees of games not played", async () => {
    const { tournaments, source, keeper, players, id } = await started(2, { games: 5 });
    await source.provide(SEED);
    const origin = { chainId: 31_337, contract: await tournaments.getAddress(), id, seed: SEED };
    const { matches, champion } = playTournament([SPARRER, SPARRER], 5, origin);
    const played = BigInt(matches[0].games.length);
    await expect(tournaments.settle(id, 0)).to.changeEtherBalance(keeper, 0);
    await expect(tournaments.settle(id, 2)).to.changeEtherBalance(keeper, 2n * GAME_FEE);
    await expect(tournaments.settle(id, ALL)).to.changeEtherBalances(
      [keeper, players[champion].signer, players[1 - champion].signer],
      [played - 2n + 1n, 4n, 5n - played].map((fees) => fees * GAME_FEE),
    );
  });

  it("commits one seed, and waits for it", async () => {
    const { tournaments, source, id } = await started(3);
    await expect(tournaments.start(id)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    await expect(tournaments.settle(id, 1)).to.be.revertedWithCustomError(source, "SeedPending");
    await expect(tournaments.release(id, 1)).to.be.revertedWithCustomError(tournaments, "SeedHasNotExpired");
    await source.provide(SEED);
    await expect(tournaments.release(id, 1)).to.be.revertedWithCustomError(tournaments, "SeedHasNotExpired");
  });

  it("gives two tournaments on one seed games of their own", async () => {
    const table = await loadFixture(deployed);
    const { tournaments, source } = table;
    const ids = [await due(table, table.players.slice(0, 4)), await due(table, table.players.slice(0, 4))];
    await source.provide(SEED);
    for (const id of ids) await tournaments.settle(id, ALL);
    const [first, second] = await Promise.all(ids.map((id) => tournaments.tournament(id)));
    expect(first.ticket).to.equal(second.ticket);
    expect(first.gamesHash).not.to.equal(second.gamesHash);
  });

  const signersOf = ({ players }: Table, count: number) => players.slice(0, count).map(({ signer }) => signer);

  it("pays five accounts that open only their best answer two stakes at most, and gives the rest to nobody", async () => {
    const table = await started(6, {}, (entry) => entry < 2);
    await table.source.provide(SEED);
    await table.tournaments.settle(table.id, ALL);
    const [honest, answer, ...sealed] = await gains(table, 6);
    expect([honest + answer, sealed]).to.deep.equal([0n, Array(4).fill(-STAKE)]);
    expect(await holdings(table)).to.deep.equal([0, 4n * STAKE]);
  });

  for (const [name, opened] of [
    ["gives a lone opened entry its own stake back", 1],
    ["gives no stake back if no entry is opened", -1],
  ] as const) {
    it(`${name}, and returns the unused fees`, async () => {
      const table = await started(3, {}, (entry) => entry === opened);
      const { tournaments, source, id } = table;
      await expect(tournaments.settle(id, ALL)).to.be.revertedWithCustomError(source, "SeedPending");
      await source.provide(SEED);
      const each = (ifOpen: bigint, ifSealed: bigint) =>
        [0, 1, 2].map((entry) => (entry === opened ? ifOpen : ifSealed));
      await expect(tournaments.settle(id, ALL)).to.changeEtherBalances(
        signersOf(table, 3),
        each(2n * GAME_FEE, OPEN_FEE + 2n * GAME_FEE),
      );
      expect(await gains(table, 3)).to.deep.equal(each(0n, -STAKE));
      expect(await tournaments.payouts(id)).to.deep.equal(each(STAKE, 0n));
      expect(await holdings(table)).to.deep.equal([0, total(each(0n, STAKE))]);
      expect((await tournaments.tournament(id)).phase).to.equal(Phase.Finished);
    });
  }

  it("gives a single entry its stake back, and all of its fee but what the refund earns", async () => {
    const table = await loadFixture(deployed);
    const id = await due(table, table.players.slice(0, 1));
    await expect(table.tournaments.start(id)).to.changeEtherBalances(
      [table.players[0].signer, table.keeper],
      [OPEN_FEE + 2n * GAME_FEE, GAME_FEE],
    );
    expect((await table.tournaments.tournament(id)).phase).to.equal(Phase.Refunded);
    expect([await gains(table, 1), await holdings(table)]).to.deep.equal([[0], [0, 0]]);
  });

  for (const opened of [0, 1, 2]) {
    it(`gives every stake and every unspent wei back if drand stops, with ${opened} of 3 entries opened`, async () => {
      const drand = await deployDrandEntropy();
      const table = await equipAll(await deployVenue(drand), 3);
      const id = await begun(table, table.players, {}, (entry) => entry < opened);
      await stopDrand(drand);
      await expect(table.tournaments.release(id, ALL)).to.changeEtherBalances(
        [table.keeper, ...signersOf(table, 3)],
        [0n, ...[0, 1, 2].map((entry) => 3n * GAME_FEE + (entry < opened ? 0n : OPEN_FEE))],
      );
      expect([await gains(table, 3), await holdings(table)]).to.deep.equal([
        [0, 0, 0],
        [0, 0],
      ]);
      expect(await table.tournaments.payouts(id)).to.deep.equal([STAKE, STAKE, STAKE]);
    });
  }

  it("has the same result under drand after 30 days with no keeper", async () => {
    const drand = await deployDrandEntropy();
    const table = await equipAll(await deployVenue(drand), 4);
    const id = await due(table, table.players);
    const { ticket } = await table.tournaments.tournament(id);
    async function settleAfter(seconds: number) {
      await time.increase(seconds);
      await drand.submitBeacon(ticket, pointOf(signRound(Number(ticket))));
      await table.tournaments.settle(id, ALL);
      return [await table.tournaments.tournament(id), await gains(table, 4)];
    }
    const atOnce = await andUndo(() => settleAfter(1));
    expect(await settleAfter(30 * 86_400)).to.deep.equal(atOnce);
  });

  it("sends only the opened stakes back when a block hash expires, and never rolls again", async () => {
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
    expect(await gains(table, 4)).to.deep.equal([-STAKE, 0, 0, 0]);
    expect(await holdings(table)).to.deep.equal([0, STAKE]);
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
    await passTo(table, 2, "entry");
    return table;
  }

  /** The contract holds exactly the stakes and fees that are left, and what it could not deliver. */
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
    for (const { address } of players) {
      const unfinished = [...(await tournaments.unfinishedOf(address, 0, ALL)).ids];
      const entered = [...(await tournaments.tournamentsOf(address, 0, ALL)).ids];
      const waiting = entered.filter((id) => isLive(views[Number(id) - 1]));
      expect(waiting).to.include.members(unfinished);
      expect(unfinished).to.include.members(waiting.filter((id) => views[Number(id) - 1].phase < Phase.Playing));
    }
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
    const views = await Promise.all(IDS.map((id) => tournaments.tournament(id)));
    const hasStopped = await source.refundsOnExpiry();
    const forfeited = total(
      views
        .filter(({ entered, phase }) => entered >= 2n && !(hasStopped && phase === Phase.Refunded))
        .map(({ terms, entered, opened }) => terms.stake * (entered - opened)),
    );
    expect(await holdings(table)).to.deep.equal([0, forfeited]);
    expect(total(await gains(table, PLAYERS))).to.equal(-forfeited);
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
    const property = fc.asyncProperty(steps, fc.boolean(), async (run, isDrand) => {
      const table = await loadFixture(underWay);
      if (isDrand) await table.source.refundFromNowOn();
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
