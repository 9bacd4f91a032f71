import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { leagueRatingAfter } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { deployEntropy } from "../../support/entropy";
import {
  deployFixedLeague,
  deployLeagueOn,
  endSeason,
  enter,
  type FixedLeague,
  LEAGUE_FEE,
  outcomesOf,
  PAYING,
  play,
  POT_FEE,
  Result,
  SEASON_SECONDS,
  seat,
  seedFor,
  SETTLER_FEE,
  TERMS,
} from "../../support/league";
import { mintRun } from "../../support/pepemon";
import { seeded } from "../../support/seeded";
import { act, behave, Manner } from "./table";

const ghostsOf = async ({ reader }: FixedLeague, id: number) =>
  (await sdk.readLeaguePool(reader, id)).flatMap(({ ghostOf }) => ghostOf ?? []);

describe("League: entries", () => {
  it("lets an account with only ETH play on loan, and pays whoever settles", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, keeper, source } = game;
    const newcomer = game.signers[20];
    await expect(league.connect(newcomer).enterOnLoan(1, 1, PAYING))
      .to.emit(league, "LeagueEntered")
      .withArgs(1, 1, newcomer, 1);
    await expect(league.settle(1)).to.be.revertedWithCustomError(source, "SeedPending");
    await source.provide(await seedFor(game, 1, ({ won }) => won));
    await expect(league.connect(keeper).settle(1)).to.changeEtherBalances(
      [keeper, league],
      [SETTLER_FEE, -SETTLER_FEE],
    );
    expect(await sdk.readLeagueBattle(game.reader, 1)).to.deep.include({
      player: newcomer.address,
      deck: { isHouse: true, id: 1 },
      result: "won",
    });
    for (const again of [league.settle, league.forfeit])
      await expect(again(1)).to.be.revertedWithCustomError(league, "LeagueBattleAlreadySettled");
  });

  it("refuses a wrong fee, a deck that is not lent, not one's own or not whole, and unknown ids", async () => {
    const { league, decks, cards, ann, bob, owner } = await loadFixture(deployFixedLeague);
    const asAnn = league.connect(ann.signer);
    for (const value of [0n, LEAGUE_FEE + 1n])
      await expect(asAnn.enter(1, ann.deckId, { value })).to.be.revertedWithCustomError(league, "WrongEntryFee");
    for (const id of [0, 2, 3, 2 ** 32 + 1])
      await expect(asAnn.enterOnLoan(1, id, PAYING)).to.be.revertedWithCustomError(league, "DeckIsNotLent");
    await expect(asAnn.enter(1, bob.deckId, PAYING)).to.be.revertedWithCustomError(decks, "NotDeckOwner");
    for (const id of [0, 2, 2 ** 16 + 1])
      await expect(asAnn.enter(id, ann.deckId, PAYING)).to.be.revertedWithCustomError(league, "UnknownSeason");
    await expect(league.settle(1)).to.be.revertedWithCustomError(league, "UnknownLeagueBattle");
    await cards.connect(ann.signer).transferFrom(ann.address, owner, ann.pepemonId);
    await expect(asAnn.enter(1, ann.deckId, PAYING)).to.be.revertedWithCustomError(decks, "CardNotHeld");
  });

  it("refuses an illegal deck with the design, the number held and the number allowed, also after a legal one", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { formats, decks, designs, ann } = game;
    await play(game, ann);
    const { pepemonId, actionIds } = await mintRun(game, ann.address, [designs.plain[0], ...designs.outlaw.slice(1)]);
    await decks.connect(ann.signer).editDeck(ann.deckId, pepemonId, actionIds);
    await expect(enter(game, ann))
      .to.be.revertedWithCustomError(formats, "IllegalDeck")
      .withArgs(designs.outlaw[1], "Action", 7, 0);
  });

  it("does not take a loan for a checked version of the same number", async () => {
    const source = await ethers.deployContract("FixedEntropy");
    const game = await deployLeagueOn(source, "blockHash");
    const outlaw = await seat(game, 0, "outlaw");
    await game.league.connect(outlaw.signer).enterOnLoan(1, 1, PAYING);
    await source.expire();
    await game.league.forfeit(1);
    await expect(enter(game, outlaw)).to.be.revertedWithCustomError(game.formats, "IllegalDeck");
  });

  it("takes one unsettled entry of a player at a time, across seasons too", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, ann } = game;
    await enter(game, ann);
    await expect(league.connect(ann.signer).enterOnLoan(1, 1, PAYING))
      .to.be.revertedWithCustomError(league, "EntryStillUnsettled")
      .withArgs(1);
    for (const seasonId of [2, 3]) {
      await endSeason(game, seasonId - 1);
      await league.renewSeason();
      await expect(enter(game, ann, seasonId))
        .to.be.revertedWithCustomError(league, "EntryStillUnsettled")
        .withArgs(1);
    }
  });

  it("commits to a block that is still to come, so a contract cannot enter and settle at once", async () => {
    const entropy = await deployEntropy();
    const { league } = await deployLeagueOn(entropy, "blockHash");
    const puppet = await ethers.deployContract("PuppetPlayer");
    const calls = [league.enterOnLoan.populateTransaction(1, 1, PAYING), league.settle.populateTransaction(1)];
    await expect(act(puppet, ...calls)).to.be.revertedWithCustomError(entropy, "SeedPending");
  });

  it("gives battles that share a seed their own foe and chance, as the engine does, and moves only the entrant", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, source, reader, ann, signers } = game;
    await play(game, ann, ({ won, foe }) => won && foe.rating <= 1200);
    const before = await league.standingOf(1, ann.address);
    for (const signer of signers.slice(9, 21)) await league.connect(signer).enterOnLoan(1, 1, PAYING);
    const ids = Array.from({ length: 12 }, (_, i) => i + 2);
    const seed = await seedFor(game, 2, ({ foe, won }) => foe.ghostOf === 1 && won);
    await source.provide(seed);
    const outcomes = [];
    for (const id of ids) {
      await league.settle(id);
      const { foe, place, won, turns, winnerHp, points } = (await outcomesOf(game, id))(seed);
      const result = won ? "won" : "lost";
      expect(await sdk.readLeagueBattle(reader, id)).to.include({
        foePlace: place,
        result,
        turns,
        winnerHp,
        points,
        ratingAfter: leagueRatingAfter(1200, result, foe.rating),
      });
      outcomes.push({ place, turns });
    }
    expect(new Set(outcomes.map(({ place }) => place)).size).to.be.above(3);
    expect(new Set(outcomes.map(({ turns }) => turns)).size).to.be.above(1);
    expect(await league.standingOf(1, ann.address)).to.deep.equal(before);
  });

  it("plays the pinned deck, whatever happens once the seed is known", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, decks, dud, source } = game;
    const id = await enter(game, dud);
    await source.provide(seeded("pinned").hash());
    const { pepemonId, actionIds } = await mintRun(game, dud.address, game.designs.champion);
    await decks.connect(dud.signer).editDeck(dud.deckId, pepemonId, actionIds);
    await league.settle(id);
    expect((await league.battle(id)).result).to.equal(Result.Lost);
  });

  it("makes an expired entry the dearest loss, and no other", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, source, keeper, champions, ann } = game;
    await enter(game, champions[0]);
    await expect(league.forfeit(1)).to.be.revertedWithCustomError(league, "SeedHasNotExpired");
    await source.expire();
    await expect(league.settle(1)).to.be.revertedWithCustomError(source, "SeedExpired");
    await expect(league.connect(keeper).forfeit(1)).to.changeEtherBalance(keeper, SETTLER_FEE);
    expect((await league.season(1)).pot).to.equal(POT_FEE);
    expect(await league.standingOf(1, champions[0].address)).to.deep.equal([champions[0].address, 1168, 0, 1, 1, 0]);
    await enter(game, ann);
    await source.provide(seeded("ready").hash());
    await expect(league.forfeit(2)).to.be.revertedWithCustomError(league, "SeedHasNotExpired");
  });

  it("ends an entry as if it had never been made once drand has stopped, and gives its whole fee back", async () => {
    const game = await loadFixture(deployFixedLeague);
    const {
      league,
      source,
      keeper,
      champions: [champion],
    } = game;
    await play(game, champion);
    const before = [(await league.standingOf(1, champion.address)).slice(0, 4), (await league.season(1)).pot];
    const id = await enter(game, champion);
    await source.refundFromNowOn();
    await source.expire();
    await expect(league.connect(keeper).forfeit(id)).to.changeEtherBalances([champion.signer, keeper], [LEAGUE_FEE, 0]);
    expect([(await league.standingOf(1, champion.address)).slice(0, 4), (await league.season(1)).pot]).to.deep.equal(
      before,
    );
    const { result, rating, ratingAfter } = await league.battle(id);
    expect([result, ratingAfter]).to.deep.equal([Result.Refunded, rating]);
    await expect(league.forfeit(id)).to.be.revertedWithCustomError(league, "LeagueBattleAlreadySettled");
  });

  it("gives a house win 100 points, more among ghosts, a win over a ghost one, and a loss none", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, champions, ann, dud } = game;
    await play(game, ann, ({ won }) => won);
    await play(game, champions[0]);
    await play(game, champions[0], ({ foe }) => foe.ghostOf === 1);
    await play(game, dud);
    expect((await league.battles(1, 4)).map(({ points }) => points)).to.deep.equal([100, 110, 1, 0]);
    expect([(await league.standingOf(1, champions[0].address)).points, (await league.season(1)).points]).to.deep.equal([
      111, 211,
    ]);
  });

  it("stops a rating at the floor", async () => {
    const game = await loadFixture(deployFixedLeague);
    for (let losses = 0; losses < 36; losses++) {
      const id = await enter(game, game.dud);
      await game.source.expire();
      await game.league.forfeit(id);
    }
    const id = await play(game, game.dud);
    expect(await sdk.readLeagueBattle(game.reader, id)).to.include({ rating: 100, ratingAfter: 100 });
  });

  for (const manner of ["Revert", "BurnGas", "Reenter"] as const) {
    it(`settles for a settler whose manner is ${manner}, and keeps its fee once`, async () => {
      const game = await loadFixture(deployFixedLeague);
      const { league, source, ann, owner } = game;
      const puppet = await ethers.deployContract("PuppetPlayer");
      await enter(game, ann);
      await source.provide(seeded("puppet").hash());
      await behave(puppet, Manner[manner], league.settle.populateTransaction(1));
      await act(puppet, league.settle.populateTransaction(1));
      expect(await league.owedFees(puppet)).to.equal(SETTLER_FEE);
      await expect(act(puppet, league.claimFees.populateTransaction(ann.address))).to.changeEtherBalances(
        [ann.signer, league],
        [SETTLER_FEE, -SETTLER_FEE],
      );
      await expect(league.claimFees(owner)).to.be.revertedWithCustomError(league, "NothingOwed");
    });
  }
});

describe("League: pools", () => {
  it("offers the only player the whole house at any rating, and never their own ghost", async () => {
    const game = await loadFixture(deployFixedLeague);
    const ratingsIn = async (id: number) => (await sdk.readLeaguePool(game.reader, id)).map(({ rating }) => rating);
    let id = 0;
    for (let wins = 0; wins < 6; wins++) id = await play(game, game.champions[0], ({ foe }) => foe.rating === 1300);
    for (const battle of [1, 2, id]) expect(await ratingsIn(battle)).to.deep.equal(TERMS.houseRatings);
  });

  it("makes ghosts of winners alone: the latest four, one for each account, and only near their rating", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { champions, dud, ann, bob } = game;
    for (const entrant of [champions[0], champions[1], champions[0]]) await play(game, entrant);
    await play(game, bob, ({ won }) => !won);
    const fifth = await play(game, dud);
    expect(await ghostsOf(game, fifth)).to.deep.equal([3, 2]);
    for (const champion of champions.slice(2)) await play(game, champion);
    expect(await ghostsOf(game, await enter(game, ann))).to.deep.equal([9, 8, 7, 6]);
    expect(await ghostsOf(game, await enter(game, dud))).to.deep.equal([]);
  });

  it("looks no further back than eight wins", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { champions, ann } = game;
    const gainingLittle = ({ foe }: { foe: { ghostOf: number | null; rating: number } }) =>
      foe.ghostOf === null && foe.rating <= 1100;
    await play(game, champions[0]);
    for (let wins = 0; wins < 7; wins++) await play(game, champions[1], gainingLittle);
    expect(await ghostsOf(game, await play(game, game.dud))).to.deep.equal([8, 1]);
    await play(game, champions[1], gainingLittle);
    expect(await ghostsOf(game, await enter(game, ann))).to.deep.equal([10]);
  });

  it("leaves the house half of the chance, however small it is", async () => {
    const game = await loadFixture(deployFixedLeague);
    await game.league.addSeason(0, { ...TERMS, houseDeckIds: [1, 2, 1], houseRatings: [1200, 1200, 1200] });
    await endSeason(game);
    for (const champion of game.champions) await play(game, champion, undefined, 2);
    const id = await enter(game, game.ann, 2);
    expect((await sdk.readLeaguePool(game.reader, id)).map(({ ghostOf }) => ghostOf)).to.deep.equal([
      null,
      null,
      null,
      6,
      5,
      4,
    ]);
  });

  it("keeps the pool as it stood at the entry, whoever wins before the settlement", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, source, champions, ann } = game;
    await play(game, champions[0]);
    const id = await enter(game, ann);
    const before = await league.pool(id);
    await source.provide(await seedFor(game, id, ({ foe }) => foe.ghostOf === 1));
    for (const champion of champions.slice(1)) await play(game, champion);
    await league.settle(id);
    expect(await league.pool(id)).to.deep.equal(before);
    expect(await sdk.readLeagueBattle(game.reader, id)).to.include({ result: "lost", foePlace: 10, ratingAfter: 1184 });
  });
});

describe("League: seasons", () => {
  it("takes entries from a season's first second until just before its end", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, ann, bob } = game;
    const start = (await league.season(1)).end + 100n;
    await league.addSeason(start, TERMS);
    for (const [at, seasonId] of [
      [start - 100n, 1],
      [start - 1n, 2],
    ] as const) {
      await time.setNextBlockTimestamp(at);
      await expect(enter(game, ann, seasonId)).to.be.revertedWithCustomError(league, "SeasonIsNotOpen");
    }
    await time.setNextBlockTimestamp(start);
    await enter(game, ann, 2);
    await time.setNextBlockTimestamp(start + BigInt(SEASON_SECONDS) - 1n);
    expect(await enter(game, bob, 2)).to.equal(2);
  });

  it("lets anyone renew an ended season, with new ratings and no ghosts, and keeps the old one readable", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, champions, ann } = game;
    await play(game, champions[0]);
    await expect(league.renewSeason()).to.be.revertedWithCustomError(league, "SeasonHasNotEnded");
    const before = await league.leaders(1, 20);
    await endSeason(game);
    await league.connect(ann.signer).renewSeason();
    expect((await league.season(2)).terms).to.deep.equal((await league.season(1)).terms);
    expect(await ghostsOf(game, await enter(game, ann, 2))).to.deep.equal([]);
    expect(await sdk.readLeagueBattle(game.reader, await play(game, champions[0], undefined, 2))).to.include({
      rating: 1200,
      previousId: null,
    });
    expect(await league.leaders(1, 20)).to.deep.equal(before);
  });

  it("lets only the catalogue's owner add seasons and house decks, and never into a running season", async () => {
    const { league, house, designs, ann } = await loadFixture(deployFixedLeague);
    await expect(league.connect(ann.signer).addSeason(0, TERMS)).to.be.revertedWithCustomError(
      house,
      "NotCatalogueOwner",
    );
    await expect(
      house.connect(ann.signer).addDeck("Mine", designs.plain[0], designs.plain.slice(1)),
    ).to.be.revertedWithCustomError(house, "NotCatalogueOwner");
    const { end } = await league.season(1);
    await expect(league.addSeason(end - 1n, TERMS))
      .to.be.revertedWithCustomError(league, "StartIsTooEarly")
      .withArgs(end);
    await league.addSeason(0, TERMS);
    expect((await league.season(2)).start).to.equal(end);
    const asAnn = league.connect(ann.signer);
    for (const call of [
      () => asAnn.cancelSeason(2),
      () => asAnn.replaceSeason(2, 0, TERMS),
      () => asAnn.setRenewal(false),
    ])
      await expect(call()).to.be.revertedWithCustomError(house, "NotCatalogueOwner");
  });

  it("lets the owner replace or cancel a season until its first second, and gives its pot back", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, ann } = game;
    const { end } = await league.season(1);
    await league.addSeason(0, TERMS);
    await league.connect(ann.signer).fund(2, { value: 77 });
    await expect(league.addSeason(0, TERMS))
      .to.be.revertedWithCustomError(league, "SeasonIsAlreadyPlanned")
      .withArgs(2);
    await expect(league.replaceSeason(2, 0, TERMS))
      .to.emit(league, "SeasonCancelled")
      .withArgs(2);
    await expect(league.connect(ann.signer).claim(2, ann.address)).to.changeEtherBalance(ann.signer, 77);
    await league.cancelSeason(3);
    await league.addSeason(0, TERMS);

    await time.setNextBlockTimestamp(end);
    for (const id of [4, 1, 2]) {
      await expect(league.cancelSeason(id)).to.be.revertedWithCustomError(league, "SeasonIsNotPlanned");
      await expect(league.replaceSeason(id, 0, TERMS)).to.be.revertedWithCustomError(league, "SeasonIsNotPlanned");
    }
    await expect(enter(game, ann, 2)).to.be.revertedWithCustomError(league, "SeasonWasCancelled");
    await expect(league.fund(3, { value: 1 })).to.be.revertedWithCustomError(league, "SeasonWasCancelled");
    await enter(game, ann, 4);
    expect(await sdk.readLeagueSchedule(game.reader)).to.deep.equal({
      previousId: 1,
      currentId: 4,
      nextId: null,
      renews: true,
    });
  });

  it("goes on renewing while a far season waits, and ends the last renewal at its start", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, ann } = game;
    const start = (await league.season(1)).end + BigInt(1.5 * SEASON_SECONDS);
    await league.addSeason(start, { ...TERMS, formatId: 0 });
    for (const id of [1, 3]) {
      await endSeason(game, id);
      await league.renewSeason();
    }
    await play(game, ann, undefined, 4);
    expect(await sdk.readLeagueSeason(game.reader)).to.include({ id: 4, formatId: 1, end: Number(start) });
    await endSeason(game, 4);
    await expect(league.renewSeason()).to.be.revertedWithCustomError(league, "SeasonHasNotEnded");
    await play(game, ann, undefined, 2);
    await endSeason(game, 2);
    await league.renewSeason();
    expect(await sdk.readLeagueSeason(game.reader)).to.include({ id: 5, formatId: 0 });
  });

  it("renews no season while the owner has stopped that", async () => {
    const game = await loadFixture(deployFixedLeague);
    await game.league.setRenewal(false);
    await play(game, game.ann);
    await endSeason(game);
    await expect(game.league.renewSeason()).to.be.revertedWithCustomError(game.league, "RenewalIsStopped");
    await game.league.setRenewal(true);
    await expect(game.league.renewSeason()).to.emit(game.league, "SeasonAdded");
  });

  it("refuses terms that cannot be played", async () => {
    const { league, house, formats, designs } = await loadFixture(deployFixedLeague);
    await house.addDeck("Outlaw", designs.outlaw[0], designs.outlaw.slice(1));
    const three = { houseDeckIds: [1, 1, 2], houseRatings: [1200, 1200, 1200] };
    const cases: [object, string, { interface: unknown }?][] = [
      [{ duration: 59 }, "BadSeasonTimes"],
      [{ duration: 367 * 86_400 }, "BadSeasonTimes"],
      [{ houseDeckIds: [1, 2], houseRatings: [1200, 1200] }, "BadHouse"],
      [{ houseDeckIds: Array(17).fill(1), houseRatings: Array(17).fill(1200) }, "BadHouse"],
      [{ houseDeckIds: [1, 1, 2] }, "BadHouse"],
      [{ ...three, houseRatings: [1200, 1199, 1200] }, "BadHouse"],
      [{ ...three, houseRatings: [99, 1200, 1200] }, "BadHouse"],
      [{ ...three, houseRatings: [1200, 1200, 4001] }, "BadHouse"],
      [{ ...three, loans: 0 }, "BadHouse"],
      [{ ...three, loans: 8 }, "BadHouse"],
      [{ ...three, houseDeckIds: [1, 2, 4] }, "UnknownHouseDeck", house],
      [{ ...three, houseDeckIds: [1, 2, 3] }, "IllegalDeck", formats],
      [{ formatId: 2 }, "UnknownFormat", formats],
    ];
    for (const [change, error, contract = league] of cases) {
      await expect(league.addSeason(0, { ...TERMS, ...change }), JSON.stringify(change)).to.be.revertedWithCustomError(
        contract,
        error,
      );
    }
    await expect(league.addSeason((await time.latest()) + 367 * 86_400, TERMS)).to.be.revertedWithCustomError(
      league,
      "BadSeasonTimes",
    );
  });

  it("keeps house decks as they were given, and refuses one that is no deck", async () => {
    const { house, designs } = await loadFixture(deployFixedLeague);
    const [pepemon, ...actions] = designs.plain;
    expect(await house.decks(0, 9)).to.deep.equal([
      [1, "House plain", designs.plain],
      [2, "House slow", designs.slow],
    ]);
    const malformed: [number, number[]][] = [
      [actions[0], actions],
      [pepemon, [pepemon, ...actions]],
      [pepemon, [...actions, 999]],
      [pepemon, [0, ...actions]],
      [pepemon, actions.toReversed()],
      [pepemon, actions.slice(0, 39)],
      [pepemon, Array(61).fill(actions[0])],
    ];
    for (const deck of malformed)
      await expect(house.addDeck("Bad", ...deck)).to.be.revertedWithCustomError(house, "MalformedHouseDeck");
  });

  it("gives short or empty pages past the end", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, champions } = game;
    const ALL = ethers.MaxUint256;
    for (let wins = 0; wins < 3; wins++) await play(game, champions[0]);
    await enter(game, game.ann);
    const idsOf = (page: { id: bigint }[]) => page.map(({ id }) => Number(id));
    expect([
      idsOf(await league.battles(3, ALL)),
      idsOf(await league.history(3, 2)),
      idsOf(await league.history(3, ALL)),
    ]).to.deep.equal([
      [3, 4],
      [3, 2],
      [3, 2, 1],
    ]);
    expect(await league.unsettledBattles(0, ALL)).to.deep.equal([[4], [4]]);
    expect([
      await league.battles(ALL, ALL),
      await league.wins(1, 12, ALL, ALL),
      await league.duesOf(league, ALL, ALL),
      await league.leaders(1, 0),
      await league.payments(1, ALL, ALL),
    ]).to.deep.equal([[], [], [], [], []]);
    expect(await league.leaders(1, ALL)).to.have.length(1);
  });
});
