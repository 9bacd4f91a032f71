import { loadFixture, setCode, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ZeroHash } from "ethers";
import { ethers } from "hardhat";
import { mintRun } from "../../support/pepemon";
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
  STAKE,
  termsOf,
} from "../../support/tournaments";
import { act, Quirk } from "./table";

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
    await refused(enter(venue, id, bob), "TournamentIsFull");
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

  it("records the block under which an RPC has the envelope, on Arbitrum too", async () => {
    const venue = await loadFixture(deployed);
    const id = await create(venue);
    const { blockNumber } = await enter(venue, id, venue.players[0]);
    // Answers 777 to anything.
    await setCode(ethers.toBeHex(100, 20), "0x6103095f5260205ff3");
    await enter(venue, id, venue.players[1]);
    expect((await venue.tournaments.entries(id)).map((entry) => Number(entry.blockNumber))).to.deep.equal([
      blockNumber,
      777,
    ]);
  });
});

describe("Tournaments: opening", () => {
  it("lets anyone who knows the secret open an entry once, and pays them", async () => {
    const venue = await closedWithTwo();
    const { tournaments, decks, id, players, keeper } = venue;
    const { pepemonId, actionIds, address } = players[0];
    await expect(tournaments.open(id, 0, pepemonId, actionIds, ZeroHash)).to.be.revertedWithCustomError(
      tournaments,
      "SecretDoesNotFit",
    );
    await expect(open(venue, id, 0, players[0])).to.changeEtherBalance(keeper, OPEN_FEE);
    const version = await decks.version((await tournaments.entries(id))[0].versionId);
    expect([version.owner, version.deckId, version.actionIds]).to.deep.equal([address, 0, actionIds]);
    for (const entry of [0, 2]) {
      await expect(open(venue, id, entry, players[0])).to.be.revertedWithCustomError(tournaments, "EntryIsNotSealed");
    }
    await open(venue, id, 1, players[1]);
    expect((await tournaments.tournament(id)).phase).to.equal(Phase.Due);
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
    // Not even with the very cards, and the secret.
    for (const card of [ann.pepemonId, ...ann.actionIds])
      await cards.connect(ann.signer).transferFrom(ann.address, bob.address, card);
    await passTo(venue, 5, "entry");
    for (const made of [1, 2, 3, 4]) {
      await expect(open(venue, made, 1, ann)).to.be.revertedWithCustomError(tournaments, "SecretDoesNotFit");
    }
    await expect(open(venue, 5, 1, ann)).to.emit(tournaments, "Opened");
  });

  it("opens only a whole and legal deck of the player's own", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, decks, formats, designIds } = venue;
    const [ann, bob, cat, dan] = venue.players;
    await formats.addFormat("Few", Uint8Array.of(1, 6, 7, 6, 7, 7, 6, 5, 5));
    const id = await create(venue, { formatId: 1 });
    const sealed = [
      ann,
      { ...bob, actionIds: [bob.actionIds[0], ...bob.actionIds.slice(0, -1)] },
      { ...cat, pepemonId: cat.actionIds[0], actionIds: cat.actionIds.slice(1) },
      { ...dan, pepemonId: ann.pepemonId },
    ];
    for (const player of sealed) await enter(venue, id, player);
    await passTo(venue, id, "entry");
    const opening = (entry: number) => expect(open(venue, id, entry, sealed[entry])).to.be;
    await opening(0).revertedWithCustomError(formats, "IllegalDeck").withArgs(designIds[1], "Action", 7, 6);
    await opening(1).revertedWithCustomError(decks, "CardListedTwice");
    await opening(2).revertedWithCustomError(decks, "CardIsNotPepemon");
    await opening(3).revertedWithCustomError(decks, "CardNotHeld").withArgs(ann.pepemonId, dan.address);
    expect((await tournaments.tournament(id)).opened).to.equal(0);
  });

  it("takes no card that is borrowed for the opening transaction", async () => {
    const venue = await loadFixture(deployed);
    const { tournaments, cards, decks, owner } = venue;
    const puppet = await ethers.deployContract("PuppetPlayer");
    const deck = { address: await puppet.getAddress(), ...(await mintRun(venue, puppet, venue.designIds)) };
    const id = await create(venue, { stake: 0n, games: 1 });
    const entry = tournaments.enter.populateTransaction(id, 0, commitment(tournaments.target, id, deck), "0x", {
      value: OPEN_FEE + GAME_FEE,
    });
    await act(puppet, entry, cards.transferFrom.populateTransaction(puppet, owner, deck.pepemonId));
    await enter(venue, id, venue.players[0]);
    await cards.setApprovalForAll(puppet, true);
    await passTo(venue, id, "entry");
    const borrow = cards.transferFrom.populateTransaction(owner, puppet, deck.pepemonId);
    const opening = tournaments.open.populateTransaction(id, 0, deck.pepemonId, deck.actionIds, SALT);
    await expect(act(puppet, borrow, opening)).to.be.revertedWithCustomError(decks, "CardNotHeld");
  });
});
