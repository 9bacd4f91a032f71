// Random sequences of calls against the real Seaport. A model says what each purchase must do, by the market's rules:
// a buyer gets what was shown or pays nothing, a listing dies for good when its card leaves, and royalties are paid.
import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ZeroAddress } from "ethers";
import { rarerGuilds } from "../../../src/modes/demmortal/engine";
import * as sdk from "../../../src/entries/sdk";
import { packListing } from "../../../src/modes/market/formats/listing";
import { purchaseCall } from "../../../src/modes/market/sdk/buy";
import { lookAtEach } from "../../../src/modes/market/sdk/look";
import { DAY } from "../../support/demmortal";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { deployMarket, earnPotl, type MarketStage, PRICE, royaltyOn } from "../../support/market";
import { type Seeded, seeded } from "../../support/seeded";

const STEPS = 150;
/** Seaport's and the guard's. A refusal by the cards themselves would mean that the guard let something through. */
const REFUSALS = [
  "NoSpecifiedOrdersAvailable",
  "OrderAlreadyFilled",
  "InvalidTime",
  "ListingUnavailable",
  "NotTheSeller",
  "OrderIsOutdated",
  "CardIsNotAsShown",
];

/** What the model knows of a card. It reads none of this from the market. */
interface Card extends sdk.CardRef {
  holder: HardhatEthersSigner | null;
  /** Its listing, until something ends it. */
  listing?: sdk.Listing;
  holderOnlyUntil: number;
}

class Run {
  /** Every listing as some buyer has seen it. Old ones are tried again and again. */
  readonly seen: { card: Card; shown: sdk.Listing; listing: sdk.Listing }[] = [];
  readonly outcomes = { bought: 0, refused: 0, refusedAfterReturn: 0 };
  private readonly revoked = new Set<string>();
  private readonly delivered = new Set<string>();
  private drops = 1;

  constructor(
    private readonly stage: MarketStage,
    private readonly cards: Card[],
    private readonly random: Seeded,
  ) {}

  private contractOf({ collection }: sdk.CardRef, signer: HardhatEthersSigner) {
    const { game, pepemon } = this.stage;
    return { demmortal: game.cards, pepemon, pieces: game.drops }[collection].connect(signer) as typeof game.drops;
  }

  private pick(wanted: (card: Card) => unknown = () => true) {
    const fitting = this.cards.filter((card) => card.holder && wanted(card));
    return fitting.length > 0 ? (this.random.oneOf(fitting) as Card & { holder: HardhatEthersSigner }) : undefined;
  }

  private stateOf({ collection, id }: Card) {
    if (collection !== "demmortal") return { guild: undefined, potl: 0, unclaimedPieces: 0 };
    const { card, potl } = this.stage.game.mirror.cards[id - 1];
    const due = Array.from({ length: this.drops }, (_, drop) => !this.delivered.has(`${drop + 1} ${id}`));
    return { guild: card.guild, potl, unclaimedPieces: card.guild === "smith" ? due.filter(Boolean).length : 0 };
  }

  private isOpen(card: Card, now: number): boolean {
    const isApproved = !this.revoked.has(`${card.collection} ${card.holder?.address}`);
    return card.listing !== undefined && now < card.listing.endTime && now >= card.holderOnlyUntil && isApproved;
  }

  async list() {
    const now = await time.latest();
    const card = this.pick(({ holderOnlyUntil }) => now >= holderOnlyUntil);
    if (!card) return;
    const request = { collection: card.collection, cardIds: [card.id], days: this.random.int(1, 20) };
    // The SDK cancels what its new approval would revive.
    if (this.revoked.delete(`${card.collection} ${card.holder.address}`)) {
      for (const other of this.cards)
        if (other.holder === card.holder && other.collection === card.collection) other.listing = undefined;
    }
    [card.listing] = await this.stage.list(card.holder, { ...request, price: PRICE / BigInt(this.random.int(1, 999)) });
    this.seen.push({ card, shown: card.listing, listing: card.listing });
  }

  async look() {
    const card = this.pick(({ listing }) => listing);
    const [found] = card ? await lookAtEach(await this.stage.as(card.holder), [card]) : [];
    if (card?.listing && found.listing?.obstacle === "none")
      this.seen.push({ card, shown: found.listing, listing: card.listing });
  }

  /** Half the time the card comes straight back. */
  async transfer() {
    const card = this.pick(({ listing }) => listing) ?? this.pick();
    if (!card) return;
    const [from, to] = [card.holder, this.random.oneOf(this.stage.game.holders)];
    await this.contractOf(card, from).transferFrom(from, to, card.id);
    const returns = this.random.int(0, 1) === 1;
    if (returns) await this.contractOf(card, to).transferFrom(to, from, card.id);
    Object.assign(card, { holder: returns ? from : to, listing: undefined });
  }

  async draw() {
    const card = this.pick(
      ({ collection, id }) => collection === "demmortal" && this.stage.game.mirror.cards[id - 1].card.guild !== "god",
    );
    if (card) await earnPotl(this.stage.game, card.id);
  }

  async upgrade() {
    const card = this.pick(
      (one) => rarerGuilds(this.stateOf(one).guild ?? "god").length > 0 && this.stateOf(one).potl >= 3,
    );
    if (!card) return;
    await this.stage.game.upgrade(card.id);
    Object.assign(card, { listing: undefined, holderOnlyUntil: (await time.latest()) + DAY });
  }

  async claim() {
    const card = this.pick(
      (one) => this.stateOf(one).unclaimedPieces > 0 && !this.delivered.has(`${this.drops} ${one.id}`),
    );
    if (!card) return void (await this.stage.game.drops.openDrop(`Drop ${++this.drops}`));
    await this.stage.game.drops.connect(card.holder).claim(this.drops, [card.id]);
    this.delivered.add(`${this.drops} ${card.id}`);
    card.holderOnlyUntil = (await time.latest()) + DAY;
    this.cards.push({
      collection: "pieces",
      id: this.drops * 10_000 + card.id,
      holder: card.holder,
      holderOnlyUntil: 0,
    });
  }

  async scrap() {
    const card = this.pick(({ collection, listing }) => collection === "pepemon" && listing);
    if (!card) return;
    await this.stage.scrap(card.holder, [card.id]);
    Object.assign(card, { holder: null, listing: undefined });
  }

  async cancel() {
    const card = this.pick(({ listing }) => listing);
    if (!card) return;
    await sdk.cancelListings(await this.stage.as(card.holder), card.collection, [card.id]);
    card.listing = undefined;
  }

  async revoke() {
    const card = this.pick(({ listing }) => listing);
    if (!card) return;
    await this.contractOf(card, card.holder).setApprovalForAll(this.stage.seaport, false);
    this.revoked.add(`${card.collection} ${card.holder.address}`);
  }

  /** Sends some old and new orders straight to Seaport, with none of the SDK's checks. */
  async buy() {
    if (this.seen.length === 0) return;
    const { game, artist, as, seaport, market } = this.stage;
    const buyer = this.random.oneOf(game.holders);
    const recent = this.seen.slice(-8);
    const tried = Array.from({ length: this.random.int(1, 4) }, () =>
      this.random.oneOf(this.random.oneOf([recent, this.seen])),
    );
    const now = (await time.latest()) + 1;
    const accounts = [
      ...game.holders.map(({ address }) => address),
      artist.address,
      ...[game.lottery, seaport, market].map(({ target }) => String(target)),
    ];
    const expected = new Map<string, bigint>();
    const pay = (account: string, amount: bigint) => expected.set(account, (expected.get(account) ?? 0n) + amount);

    for (const { card, shown, listing } of tried) {
      const { potl, unclaimedPieces } = this.stateOf(card);
      const isAsShown = potl === shown.card.potl && unclaimedPieces === shown.card.unclaimedPieces;
      if (card.listing !== listing || !this.isOpen(card, now) || !isAsShown) {
        this.outcomes.refused++;
        if (card.listing !== listing && card.holder?.address === shown.seller) this.outcomes.refusedAfterReturn++;
        continue;
      }
      pay(buyer.address, -shown.price);
      pay(shown.seller, shown.price - royaltyOn(shown.price));
      pay(card.collection === "pepemon" ? artist.address : String(game.lottery.target), royaltyOn(shown.price));
      Object.assign(card, { holder: buyer, listing: undefined });
      this.outcomes.bought++;
    }
    await time.setNextBlockTimestamp(now);
    const sending = buyer.sendTransaction(
      await purchaseCall(
        await as(buyer),
        tried.map(({ shown }) => shown),
      ),
    );
    if (expected.size === 0)
      expect(await sending.catch(sdk.explainError))
        .to.have.property("reason")
        .that.is.oneOf(REFUSALS);
    else
      await expect(sending).to.changeEtherBalances(
        accounts,
        accounts.map((account) => expected.get(account) ?? 0n),
      );
  }

  /** Every card is where the model has it, and the market shows exactly the model's open listings, with their cards' state. */
  async check() {
    const [now, connection] = [await time.latest(), await this.stage.as(this.stage.buyer)];
    for (const card of this.cards) {
      const [holder] = await this.contractOf(card, this.stage.buyer).holdingOf(card.id);
      expect(holder, `the holder of ${card.collection} ${card.id}`).to.equal(card.holder?.address ?? ZeroAddress);
    }
    for (const collection of ["demmortal", "pepemon", "pieces"] as const) {
      const shown = await sdk.readListings(connection, { collection, limit: 100 });
      const open = this.cards.filter((card) => card.collection === collection && this.isOpen(card, now));
      expect(
        shown.map((one) => [packListing(one), one.card.traits?.guild, one.card.potl, one.card.unclaimedPieces]),
      ).to.have.deep.members(
        open.map((card) => [packListing(card.listing as sdk.Listing), ...Object.values(this.stateOf(card))]),
      );
    }
  }
}

const ACTIONS = [
  "list",
  "list",
  "list",
  "list",
  "look",
  "buy",
  "buy",
  "buy",
  "transfer",
  "draw",
  "upgrade",
  "claim",
  "scrap",
  "cancel",
  "revoke",
] as const;

describe("the market under random sequences", function () {
  this.timeout(LONG_TIMEOUT_MS);

  for (let index = 0; index < propertyRuns(2, 40); index++) {
    it(`gives what was shown, never revives a listing, and pays each royalty (sequence ${index + 1})`, async () => {
      const stage = await deployMarket();
      const { game } = stage;
      await game.drops.openDrop("Drop 1");
      const cards: Card[] = [];
      for (const id of [...game.idsOf("plain").slice(0, 3), ...game.idsOf("smith").slice(0, 2)]) {
        if (cards.length < 2) await game.earn(id, 3);
        const address = await game.cards.ownerOf(id);
        const holder = game.holders.find((one) => one.address === address);
        cards.push({ collection: "demmortal", id, holder: holder ?? null, holderOnlyUntil: 0 });
      }
      for (const holder of game.holders) {
        for (const id of await stage.mint(holder, [1, 2]))
          cards.push({ collection: "pepemon", id, holder, holderOnlyUntil: 0 });
      }
      const random = seeded(`market/${index}`);
      const run = new Run(stage, cards, random);
      for (let step = 1; step <= STEPS; step++) {
        await run[random.oneOf(ACTIONS)]();
        if (step % 10 === 0) await run.check();
      }
      expect(Math.min(...Object.values(run.outcomes)), JSON.stringify(run.outcomes)).to.be.above(2);
    });
  }
});
