import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { AbiCoder, keccak256, ZeroAddress, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import { addFighter } from "../../support/pepemon";
import {
  commitment,
  create,
  deployVenue,
  enter,
  equipAll,
  GAME_FEE,
  open,
  OPEN_FEE,
  OPENING_SECONDS,
  passTo,
  Phase,
  SALT,
  SPARRER,
  STAKE,
  termsOf,
} from "../../support/tournaments";
import { Quirk } from "./table";

const DAY = 86_400;
const deployed = async () => equipAll(await deployVenue(), 4);

async function closedWithTwo() {
  const venue = await loadFixture(deployed);
  const id = await create(venue);
  for (const player of venue.players.slice(0, 2)) await enter(venue, id, player);
  await passTo(venue, id, "entry");
  return { ...venue, id };
}

describe("Tournaments: creating and entering", () => {
  it("is deployed only with what the settings allow", async () => {
    const { tournaments, keeper } = await loadFixture(deployed);
    const [stored, engine] = [await tournaments.settings(), await tournaments.BATTLE_ENGINE()];
    const { publicKey, genesisTime, periodSeconds, marginSeconds } = stored.timelock;
    const timelock = { publicKey: [...publicKey], genesisTime, periodSeconds, marginSeconds };
    const deploying = (changes: object) =>
      expect(ethers.deployContract("Tournaments", [{ ...stored.toObject(), timelock, ...changes }, engine])).to.be;
    for (const part of ["decks", "formats", "entropy", "ppdex"]) {
      await deploying({ [part]: keeper.address }).revertedWithCustomError(tournaments, "NotAContract");
    }
    const locks = [{ marginSeconds: 29 }, { marginSeconds: DAY + 1 }, { periodSeconds: 0 }, { genesisTime: 0 }].map(
      (changes) => ({
        timelock: { ...timelock, ...changes },
      }),
    );
    for (const changes of [{ openFee: 2n ** 60n }, { gameFee: 2n ** 60n }, ...locks]) {
      await deploying(changes).revertedWithCustomError(tournaments, "TermOutOfRange");
    }
  });

  it("refuses terms out of range, and takes those at the limits", async () => {
    const { tournaments, players } = await loadFixture(deployed);
    const now = await time.latest();
    const wrong = [
      [{ places: 1 }, "PlacesOutOfRange"],
      [{ places: 257 }, "PlacesOutOfRange"],
      [{ games: 0 }, "GamesNotAllowed"],
      [{ games: 2 }, "GamesNotAllowed"],
      [{ games: 7 }, "GamesNotAllowed"],
      [{ formatId: 1 }, "UnknownFormat"],
      [{ shares: [9999, 0, 0, 0] }, "PrizeSharesDoNotAddUp"],
      [{ shares: [65_535, 10_001, 0, 0] }, "PrizeSharesDoNotAddUp"],
      [{ closesAt: now }, "ClosingTimeOutOfRange"],
      [{ closesAt: now + 31 * DAY }, "ClosingTimeOutOfRange"],
      [{ openingSeconds: 179 }, "OpeningTimeOutOfRange"],
      [{ openingSeconds: 30 * DAY + 1 }, "OpeningTimeOutOfRange"],
    ] as const;
    for (const [changes, error] of wrong) {
      const terms = await termsOf(changes as object);
      await expect(tournaments.create(terms, []), JSON.stringify(changes)).to.be.revertedWithCustomError(
        tournaments,
        error,
      );
    }
    for (const count of [1, 257]) {
      const creating = tournaments.create(await termsOf(), Array<string>(count).fill(players[0].address));
      await expect(creating).to.be.revertedWithCustomError(tournaments, "InvitationsOutOfRange");
    }
    await expect(tournaments.create(await termsOf(), [players[0].address, ZeroAddress])).to.be.revertedWithCustomError(
      tournaments,
      "ZeroAddressInvited",
    );
    const terms = await termsOf({ places: 256, games: 5, openingSeconds: 180, shares: [1, 2, 3, 9994] });
    await tournaments.create(terms, []);
    expect((await tournaments.tournament(1)).terms.toObject(true)).to.deep.include({
      places: 256n,
      openingSeconds: 180n,
    });
    expect([...(await tournaments.tournament(1)).terms.shares]).to.deep.equal([1n, 2n, 3n, 9994n]);
    await expect(tournaments.tournament(2)).to.be.revertedWithCustomError(tournaments, "UnknownTournament");
  });

  it("takes the stake and the fee once from each invited player, while there is a place", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, token } = venue;
    const [ann, bob, cat, dan] = venue.players;
    const id = await create(venue, { places: 2 }, [ann.address, bob.address, cat.address]);
    const refused = (sending: Promise<unknown>, error: string) =>
      expect(sending).to.be.revertedWithCustomError(tournaments, error);
    const value = OPEN_FEE + 3n * GAME_FEE;
    await refused(enter(venue, id, dan), "NotInvited");
    await refused(enter(venue, id, ann, ZeroHash), "CommitmentIsZero");
    await refused(enter(venue, id, ann, SALT, `0x${"00".repeat(1025)}`), "EnvelopeTooLong");
    await refused(tournaments.connect(ann.signer).enter(id, STAKE, SALT, "0x", { value: value - 1n }), "WrongEntryFee");
    await refused(
      tournaments.connect(ann.signer).enter(id, STAKE - 1n, SALT, "0x", { value }),
      "TournamentStakeDiffers",
    );
    await expect(enter(venue, id, ann)).to.changeTokenBalance(token, tournaments, STAKE);
    await refused(enter(venue, id, ann), "AlreadyEntered");
    await token.setQuirk(Quirk.TakesFee);
    await refused(enter(venue, id, cat), "StakeArrivedInexactly");
    await token.setQuirk(Quirk.ReturnsNothing);
    await enter(venue, id, cat);
    await refused(enter(venue, id, bob), "TournamentInWrongPhase");
    const forAll = await create(venue, { places: 2 });
    for (const player of [ann, bob]) await enter(venue, forAll, player);
    await refused(enter(venue, forAll, dan), "TournamentIsFull");
    expect(await tournaments.invited(id)).to.deep.equal([ann.address, bob.address, cat.address]);
    expect(await tournaments.tournamentsOf(cat.address, 0, 10)).to.deep.equal([[BigInt(id)], 1n]);
  });

  it("has no second in which one can both enter and open, or both open and start", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, players } = venue;
    const id = await create(venue);
    const closesAt = Number((await tournaments.tournament(id)).terms.closesAt);
    const refusedAt = async (moment: number, send: () => Promise<unknown>, phase: bigint) => {
      await time.setNextBlockTimestamp(moment);
      await expect(send()).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase").withArgs(id, phase);
    };
    for (const player of players.slice(0, 2)) await enter(venue, id, player);
    await refusedAt(closesAt - 1, () => open(venue, id, 0, players[0]), Phase.Entering);
    await refusedAt(closesAt, () => enter(venue, id, players[2]), Phase.Opening);
    await open(venue, id, 0, players[0]);
    await refusedAt(closesAt + OPENING_SECONDS - 1, () => tournaments.start(id), Phase.Opening);
    await refusedAt(closesAt + OPENING_SECONDS, () => open(venue, id, 1, players[1]), Phase.Due);
  });

  it("lists as live only tournaments with an entry, however many empty ones there are", async () => {
    const venue = await loadFixture(deployed);
    for (let made = 0; made < 5; made++) await create(venue);
    await enter(venue, 4, venue.players[0]);
    await passTo(venue, 5, "entry");
    expect(await venue.tournaments.liveTournaments(0, 1)).to.deep.equal([[[4n, Phase.Due]], 1n]);
    expect(await venue.tournaments.liveTournaments(9, 9)).to.deep.equal([[], 1n]);
    expect((await venue.tournaments.tournament(5)).phase).to.equal(Phase.Refunded);
  });

  it("keeps each envelope in its state", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, players } = venue;
    const id = await create(
      venue,
      {},
      players.map(({ address }) => address),
    );
    const envelopes = [`0x${"ef".repeat(1024)}`, "0x", "0x02ab"];
    for (const [entry, envelope] of envelopes.entries()) await enter(venue, id, players[entry], undefined, envelope);
    expect(await Promise.all([0, 1, 2].map((entry) => tournaments.envelopeOf(id, entry)))).to.deep.equal(envelopes);
    await expect(tournaments.envelopeOf(id, 3)).to.be.revertedWithCustomError(tournaments, "UnknownEntry");
  });

  it("lists the invitations that a player can still accept, and stops looking at old ones", async () => {
    const venue = await loadFixture(deployed);
    const [ann, bob, cat] = venue.players;
    const invite = (places = 3) => create(venue, { places }, [ann.address, bob.address, cat.address]);
    const listed = (skip: number, count: number) => venue.tournaments.invitationsOf(ann.address, skip, count);
    for (let made = 0; made < 3; made++) await invite();
    await time.increase(31 * DAY);
    const [closed] = [await invite()];
    await passTo(venue, closed, "entry");
    const [standing, accepted, full, newest] = [await invite(), await invite(), await invite(2), await invite()];
    await enter(venue, accepted, ann);
    for (const player of [bob, cat]) await enter(venue, full, player);
    expect(await listed(0, 6)).to.deep.equal([[newest, standing], false]);
    expect(await listed(1, 4)).to.deep.equal([[standing], true]);
    expect(await listed(99, 4)).to.deep.equal([[], false]);
  });
});

describe("Tournaments: a duel", () => {
  async function challenged(bind = (termsHash: bigint) => termsHash) {
    const venue = await loadFixture(deployed);
    const [ann, bob] = venue.players;
    const terms = await termsOf({ places: 2 });
    const { formatId, places, games, stake, closesAt, openingSeconds, shares } = terms;
    const words = [formatId, places, games, stake, closesAt, openingSeconds, ...shares];
    const termsHash = BigInt(keccak256(AbiCoder.defaultAbiCoder().encode(["uint256[10]"], [words])));
    const hash = commitment(venue.tournaments.target, bind(termsHash), ann);
    await venue.tournaments
      .connect(ann.signer)
      .createAndEnter(terms, [ann.address, bob.address], hash, "0x", { value: OPEN_FEE + 3n * GAME_FEE });
    return { ...venue, ann, bob, termsHash, closesAt };
  }

  it("is created and entered at once, opens when both are in, and starts with the last opening", async () => {
    const venue = await challenged();
    const { tournaments, ann, bob, closesAt } = venue;
    await expect(open(venue, 1, 0, ann)).to.be.revertedWithCustomError(tournaments, "TournamentInWrongPhase");
    await enter(venue, 1, bob);
    await expect(open(venue, 1, 1, bob)).not.to.emit(tournaments, "TournamentStarted");
    await expect(open(venue, 1, 0, ann)).to.emit(tournaments, "TournamentStarted");
    await venue.source.provide(SALT);
    await tournaments.settle(1, 3);
    expect((await tournaments.tournament(1)).phase).to.equal(Phase.Finished);
    expect(await time.latest()).to.be.below(closesAt - 9000);
  });

  it("takes only its own terms for its id, and only from its creator", async () => {
    const venue = await challenged((termsHash) => termsHash + 1n);
    await enter(venue, 1, venue.bob, commitment(venue.tournaments.target, venue.termsHash, venue.bob));
    for (const [entry, player] of [venue.ann, venue.bob].entries()) {
      await expect(open(venue, 1, entry, player)).to.be.revertedWithCustomError(venue.tournaments, "SecretDoesNotFit");
    }
  });
});

describe("Tournaments: opening", () => {
  it("lets anyone who knows the secret open an entry once, and pays them", async () => {
    const venue = await closedWithTwo();
    const { tournaments, cards, id, players, keeper } = venue;
    const { pepemonId, actionIds, address } = players[0];
    await expect(tournaments.open(id, 0, pepemonId, actionIds, ZeroHash)).to.be.revertedWithCustomError(
      tournaments,
      "SecretDoesNotFit",
    );
    await expect(open(venue, id, 0, players[0])).to.changeEtherBalance(keeper, OPEN_FEE);
    expect(await cards.balanceOf(address)).to.equal(0);
    expect(await tournaments.deckOf(id, 0)).to.deep.equal([pepemonId, actionIds]);
    expect(await tournaments.deckOf(id, 1)).to.deep.equal([0, []]);
    for (const entry of [0, 2]) {
      await expect(open(venue, id, entry, players[0])).to.be.revertedWithCustomError(tournaments, "EntryIsNotSealed");
    }
    await open(venue, id, 1, players[1]);
    expect((await tournaments.tournament(id)).phase).to.equal(Phase.Playing);
  });

  it("cannot open a hash that was copied from another player, tournament, contract or chain", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, cards } = venue;
    const [ann, bob] = venue.players;
    const [here, id] = [tournaments.target, 1];
    const asBob = { ...ann, address: bob.address };
    const copies = [
      commitment(here, id, ann),
      commitment(here, 9, asBob),
      commitment(cards.target, 3, asBob),
      commitment(here, 4, asBob, 1),
      commitment(here, 5, asBob),
    ];
    for (const hash of copies) {
      const made = await create(venue);
      await enter(venue, made, ann);
      await enter(venue, made, bob, hash);
    }
    await passTo(venue, 5, "entry");
    for (const made of [1, 2, 3, 4]) {
      await expect(open(venue, made, 1, ann)).to.be.revertedWithCustomError(tournaments, "SecretDoesNotFit");
    }
    await expect(open(venue, 5, 1, ann)).to.emit(tournaments, "Opened");
  });

  it("opens only a deck that is well formed and legal in the format", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, formats, designIds } = venue;
    const [ann, bob] = venue.players;
    await formats.addFormat("Few", Uint8Array.of(1, 6, 7, 6, 7, 7, 6, 5, 5));
    async function opening(changes: Partial<typeof ann>, formatId = 0) {
      const [id, deck] = [await create(venue, { formatId }), { ...ann, ...changes }];
      for (const player of [deck, bob]) await enter(venue, id, player);
      await passTo(venue, id, "entry");
      return open(venue, id, 0, deck);
    }
    await expect(opening({}, 1))
      .to.be.revertedWithCustomError(formats, "IllegalDeck")
      .withArgs(designIds[1], "Action", 7, 6);
    const malformed = [
      { actionIds: Array<number>(39).fill(2) },
      { actionIds: Array<number>(61).fill(2) },
      { actionIds: ann.actionIds.toReversed() },
      { actionIds: [ann.pepemonId, ...ann.actionIds.slice(1)] },
      { actionIds: [0, ...ann.actionIds.slice(1)] },
      { pepemonId: ann.actionIds[0] },
      { pepemonId: 0 },
    ];
    for (const changes of malformed) {
      await expect(opening(changes)).to.be.revertedWithCustomError(tournaments, "MalformedSealedDeck");
    }
    await expect(opening({ pepemonId: 65_537 })).to.be.revertedWithCustomError(tournaments, "DesignIsTooNew");
    await expect(opening({ actionIds: Array<number>(60).fill(2) })).to.emit(tournaments, "Opened");
  });

  it("opens no design that was added after the tournament was created", async () => {
    const venue = await loadFixture(deployed);
    const [ann, bob] = venue.players;
    const [id, next] = [await create(venue), Number(await venue.catalogue.designCount()) + 1];
    const decks = [
      { ...ann, pepemonId: next },
      { ...bob, actionIds: [...bob.actionIds, next + 1] },
    ];
    for (const deck of decks) await enter(venue, id, deck);
    await addFighter(venue, SPARRER);
    await passTo(venue, id, "entry");
    for (const [entry, deck] of decks.entries()) {
      await expect(open(venue, id, entry, deck))
        .to.be.revertedWithCustomError(venue.tournaments, "DesignIsTooNew")
        .withArgs(next + entry);
    }
  });
});
