import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { ethers } from "hardhat";
import {
  leaguePool,
  leagueRatingAfter,
  leagueShare,
  type LeagueStanding,
  type LeagueWin,
  rankLeague,
} from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { bandOf } from "../../../src/modes/league/engine/pool";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import {
  deployFixedLeague,
  enter,
  type Entrant,
  type FixedLeague,
  LEAGUE_FEE,
  outcomesOf,
  PAYING,
  POT_FEE,
  SEASON_SECONDS,
  TERMS,
} from "../../support/league";
import { andUndo } from "../../support/undo";

const HOUSE = TERMS.houseDeckIds.map((id, i) => ({ id, rating: TERMS.houseRatings[i] }));
const total = (values: bigint[]) => values.reduce((sum, value) => sum + value, 0n);

/** The league as the engine's rules have it, kept from the calls alone. */
class Mirror {
  readonly seasons = new Map<
    number,
    { players: Map<string, Required<LeagueStanding>>; wins: LeagueWin[]; pot: bigint }
  >();
  readonly pending = new Set<number>();
  claimed = 0n;

  constructor(readonly game: FixedLeague) {}

  season(id: number) {
    if (!this.seasons.has(id)) this.seasons.set(id, { players: new Map(), wins: [], pot: 0n });
    return this.seasons.get(id) as NonNullable<ReturnType<Mirror["seasons"]["get"]>>;
  }

  async entered(id: number, seasonId: number, player: string): Promise<void> {
    const { players, wins } = this.season(seasonId);
    const standing = players.get(player) ?? { player, rating: 1200, wins: 0, losses: 0, points: 0 };
    players.set(player, standing);
    this.pending.add(id);
    const near = wins.filter(({ rating }) => bandOf(rating) === bandOf(standing.rating));
    expect(await sdk.readLeaguePool(this.game.reader, id)).to.deep.equal(leaguePool(standing, HOUSE, near));
  }

  async end(id: number): Promise<void> {
    const { league, source, reader } = this.game;
    const { seasonId, player, deck, ticket } = await sdk.readLeagueBattle(reader, id);
    const seed = await source.keptSeed(ticket);
    await (seed === ethers.ZeroHash ? league.forfeit(id) : league.settle(id));
    this.pending.delete(id);
    if (seed === ethers.ZeroHash && (await source.refundsOnExpiry())) return;
    this.season(seasonId).pot += POT_FEE;
    const outcome = seed === ethers.ZeroHash ? undefined : (await outcomesOf(this.game, id))(seed);
    const { players, wins } = this.season(seasonId);
    const standing = players.get(player) as Required<LeagueStanding>;
    if (outcome?.won) wins.push({ id, player, deck, rating: standing.rating });
    standing.rating = leagueRatingAfter(
      standing.rating,
      outcome ? (outcome.won ? "won" : "lost") : "expired",
      outcome?.foe.rating,
    );
    standing[outcome?.won ? "wins" : "losses"]++;
    standing.points += outcome?.points ?? 0;
  }

  /** The league holds exactly the fees of what is unsettled, and what nobody has claimed of the pots. */
  async check(): Promise<void> {
    const { league, reader } = this.game;
    const pots = total([...this.seasons.values()].map(({ pot }) => pot));
    expect(await ethers.provider.getBalance(league)).to.equal(
      BigInt(this.pending.size) * LEAGUE_FEE + pots - this.claimed,
    );
    expect((await sdk.readUnsettledLeagueBattles(reader)).map(({ id }) => id)).to.deep.equal([...this.pending]);
    for (const [id, { players, pot }] of this.seasons) {
      const ranked = rankLeague([...players.values()]);
      expect(await sdk.readLeagueStandings(reader, id)).to.deep.equal(ranked);
      const points = ranked.reduce((sum, standing) => sum + standing.points, 0);
      expect(await sdk.readLeagueSeason(reader, id)).to.include({ pot, points });
      for (const payment of await league.payments(id, 1, 99)) {
        if (payment.claimed && points > 0)
          expect(payment.paid - leagueShare(pot, players.get(payment.player)?.points ?? 0, points)).to.be.within(0, 1);
      }
    }
  }
}

interface Step {
  game: FixedLeague;
  mirror: Mirror;
  player: Entrant;
  seasonId: number;
  choice: number;
}

async function enterOwn({ game, mirror, player, seasonId }: Step): Promise<number> {
  const id = await enter(game, player, seasonId);
  await mirror.entered(id, seasonId, player.address);
  return id;
}
const provide = ({ game, choice }: Step) => game.source.provide(ethers.id(String(choice)));

/** Each with its weight. */
const MOVES: Record<string, [number, (step: Step) => Promise<unknown>]> = {
  enter: [2, enterOwn],
  play: [
    10,
    async (step) => {
      const id = await enterOwn(step);
      await provide(step);
      await step.mirror.end(id);
    },
  ],
  borrow: [
    2,
    async ({ game: { league }, mirror, player, seasonId }) => {
      await league.connect(player.signer).enterOnLoan(seasonId, 1, PAYING);
      await mirror.entered(Number(await league.battleCount()), seasonId, player.address);
    },
  ],
  provide: [1, provide],
  expire: [1, ({ game }) => game.source.expire()],
  settle: [
    5,
    ({ game, mirror, choice }) =>
      mirror.pending.size === 0
        ? game.league.settle(choice)
        : mirror.end([...mirror.pending][choice % mirror.pending.size]),
  ],
  fund: [
    3,
    async ({ game, mirror, player, seasonId, choice }) => {
      await game.league.connect(player.signer).fund(seasonId, { value: choice });
      mirror.season(seasonId).pot += BigInt(choice);
    },
  ],
  outlast: [1, ({ game }) => time.increase(SEASON_SECONDS).then(() => game.league.renewSeason())],
  stopDrand: [1, ({ game }) => game.source.refundFromNowOn().then(() => game.source.expire())],
  plan: [
    2,
    async ({ game: { league }, mirror, player, choice }) => {
      await league.addSeason((await time.latest()) + (1 + (choice % 3)) * SEASON_SECONDS, TERMS);
      const id = Number(await league.seasonCount());
      await league.connect(player.signer).fund(id, { value: 1 + choice });
      mirror.season(id).pot += BigInt(1 + choice);
    },
  ],
  cancel: [1, async ({ game: { league } }) => league.cancelSeason((await league.schedule()).nextId)],
  claim: [
    4,
    async ({ game: { league }, mirror, player }) => {
      const [dues] = await league.duesOf(player.address, 1, 99);
      await league.connect(player.signer).claim(dues?.seasonId ?? 1, player.address);
      mirror.claimed += dues.prize + dues.refund;
    },
  ],
};

const name = fc.constantFrom(...Object.entries(MOVES).flatMap(([move, [weight]]) => Array<string>(weight).fill(move)));
const steps = fc.array(fc.noBias(fc.tuple(name, fc.nat(5), fc.nat(999))), {
  minLength: 40,
  maxLength: 70,
  size: "max",
});
const seatsOf = ({ champions, dud, ann, bob }: FixedLeague) => [...champions.slice(0, 3), dud, ann, bob];

/** With nobody's leave, everything ends and everyone is paid. */
async function windUp(game: FixedLeague): Promise<void> {
  const { league, source, reader } = game;
  await source.expire();
  for (const { id, ticket } of await sdk.readUnsettledLeagueBattles(reader)) {
    await ((await source.keptSeed(ticket)) === ethers.ZeroHash ? league.forfeit(id) : league.settle(id));
  }
  await time.increase(5 * SEASON_SECONDS);
  for (const { signer } of seatsOf(game)) {
    for (const { seasonId } of await league.duesOf(signer, 1, 99)) await league.connect(signer).claim(seasonId, signer);
  }
  expect(await ethers.provider.getBalance(league)).to.equal(0);
}

describe("League: invariants", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("keeps its pools, ratings, points, standings and books as the engine does through random calls, and can let everyone out", async () => {
    const succeeded = new Set<string>();
    const property = fc.asyncProperty(steps, async (run) => {
      const game = await loadFixture(deployFixedLeague);
      const mirror = new Mirror(game);
      for (const [index, [move, seat, choice]] of run.entries()) {
        const step = {
          game,
          mirror,
          player: seatsOf(game)[seat],
          seasonId: Number((await game.league.schedule()).currentId),
          choice,
        };
        // A call may be refused by name. A panic, or a revert with no reason, is a fault.
        const refusal = await MOVES[move][1](step).then(
          () => undefined,
          (error: unknown) => error,
        );
        if (refusal !== undefined && !String(refusal).includes("reverted with custom error")) throw refusal;
        if (refusal !== undefined) continue;
        succeeded.add(move);
        await mirror.check();
        if (index % propertyRuns(5, 1) === 0) await andUndo(() => windUp(game));
      }
      await windUp(game);
    });
    await fc.assert(property, { seed: 7, numRuns: propertyRuns(4, 150), endOnFailure: true });
    expect([...succeeded]).to.have.members(Object.keys(MOVES));
  });
});
