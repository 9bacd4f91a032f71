import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { type Contract, parseEther, ZeroAddress, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import * as sdk from "../../../src/entries/sdk";
import { parseCardRefs } from "../../../src/modes/market/formats/card-refs";
import { toFill } from "../../../src/modes/market/sdk/orders";
import { readSwapOrder } from "../../../src/modes/market/sdk/swap-order";
import { afterDays, deployMarket, earnPotl, PRICE, royaltyOn } from "../../support/market";

const pepemon = (id: number): sdk.CardRef => ({ collection: "pepemon", id });

/** The maker gives Pepemon cards 1 and 2, for Pepemon card 3 and, unless the request says otherwise, a Demmortal card. */
async function offer(request: Partial<sdk.SwapRequest> = {}) {
  const stage = await loadFixture(deployMarket);
  const { game, buyer: maker } = stage;
  const [plain] = game.idsOf("plain");
  const taker = await game.holderOf(plain);
  await stage.mint(maker, [1, 2]);
  await stage.mint(taker, [3]);
  await stage.ppdex.connect(maker).faucet();
  const [asMaker, asTaker] = [await stage.as(maker), await stage.as(taker)];
  const takes = [pepemon(3), { collection: "demmortal", id: plain } as const];
  const plan = await sdk.planSwap(asMaker, {
    taker: taker.address,
    gives: [pepemon(1), pepemon(2)],
    takes,
    ...request,
  });
  const link = sdk.swapLink(await sdk.offerSwap(asMaker, plan), "https://cards.example/#/market");
  return { ...stage, maker, taker, asMaker, asTaker, plain, link, swap: sdk.decodeSwap(link) };
}

type Offer = Awaited<ReturnType<typeof offer>>;

/** Goes straight to Seaport, past the client's checks. */
async function force({ seaport, asTaker, swap, pepemon: cards, game }: Offer, from: Offer["taker"]) {
  await cards.connect(from).setApprovalForAll(seaport, true);
  await game.cards.connect(from).setApprovalForAll(seaport, true);
  const order = toFill((await readSwapOrder(asTaker, swap)).order, swap.signature, "0x");
  return (seaport.connect(from) as Contract).fulfillAdvancedOrder(order, [], ZeroHash, ZeroAddress);
}

describe("swaps by link", () => {
  it("move both sides, and cost the maker no gas after the approval", async () => {
    const { maker, taker, asMaker, asTaker, swap, plain, pepemon: cards, game } = await offer();
    const nonce = await maker.getNonce();
    await sdk.offerSwap(asMaker, await sdk.planSwap(asMaker, swap));
    const view = await sdk.readSwap(asTaker, swap);
    expect([view.status, view.gives.map(({ kind }) => kind), view.takes[1].traits?.guild]).to.deep.equal([
      "open",
      [1, 2],
      "plain",
    ]);
    await sdk.acceptSwap(asTaker, swap);
    expect([
      await cards.ownerOf(1),
      await cards.ownerOf(2),
      await cards.ownerOf(3),
      await game.cards.ownerOf(plain),
      await maker.getNonce(),
    ]).to.deep.equal([taker.address, taker.address, maker.address, maker.address, nonce]);
    await expect(sdk.acceptSwap(asTaker, swap)).to.be.rejectedWith("already been made");
  });

  it("pay the royalty on ETH that the taker adds", async () => {
    const { maker, artist, asTaker, swap } = await offer({ money: { payer: "taker", currency: "eth", amount: PRICE } });
    const balances = () => Promise.all([maker, artist].map((account) => ethers.provider.getBalance(account)));
    const before = await balances();
    await sdk.acceptSwap(asTaker, swap);
    expect((await balances()).map((after, i) => after - before[i])).to.deep.equal([
      PRICE - royaltyOn(PRICE),
      royaltyOn(PRICE),
    ]);
  });

  it("pay the royalty on PPDEX that the maker adds, though the taker has none yet", async () => {
    const amount = parseEther("100");
    const { taker, artist, ppdex, asTaker, swap } = await offer({
      takes: [pepemon(3)],
      money: { payer: "maker", currency: "ppdex", amount },
    });
    await sdk.acceptSwap(asTaker, swap);
    expect([await ppdex.balanceOf(taker), await ppdex.balanceOf(artist)]).to.deep.equal([
      amount - royaltyOn(amount),
      royaltyOn(amount),
    ]);
  });

  it("keep the PPDEX that they offer approved, through another swap and a purchase", async () => {
    const money = { payer: "maker", currency: "ppdex", amount: parseEther("100") } as const;
    const { mint, maker, taker, asMaker, asTaker, ppdex, seaport, swap } = await offer({ takes: [pepemon(3)], money });
    await mint(maker, [1]);
    await mint(taker, [2, 3]);
    const request = { ...swap, gives: [pepemon(4)], takes: [pepemon(5)] };
    const second = await sdk.offerSwap(asMaker, await sdk.planSwap(asMaker, request));
    const sale = { collection: "pepemon", cardIds: [6], price: parseEther("30"), currency: "ppdex" } as const;
    const listed = await sdk.planSale(asTaker, sale);
    await sdk.listCards(asTaker, listed);
    await sdk.buyListings(asMaker, listed.listings);
    for (const open of [second, swap]) await sdk.acceptSwap(asTaker, open);
    expect([await ppdex.balanceOf(maker), await ppdex.allowance(maker, seaport)]).to.deep.equal([
      parseEther("770"),
      0n,
    ]);
  });

  it("are refused in the deployment's own names", async () => {
    const { asMaker, swap } = await offer();
    const branded = { ...asMaker, deployment: { ...asMaker.deployment, names: { pepemon: "Wild Woods" } } };
    await expect(sdk.planSwap(branded, { ...swap, takes: [pepemon(77)] })).to.be.rejectedWith(/^Wild Woods card 77 is/);
  });

  const spoilers: Record<string, [words: string, error: string, spoil: (offered: Offer) => Promise<unknown>]> = {
    "has expired": ["expired at", "InvalidTime", () => afterDays(8)],
    "was cancelled": ["has cancelled", "OrderIsCancelled", ({ asMaker, swap }) => sdk.cancelSwap(asMaker, swap)],
    "has a card that earned POTL": [
      "has moved or changed",
      "SwapIsNotAsOffered",
      ({ game, plain }) => earnPotl(game, plain),
    ],
    "has a card that has gone": [
      "Pepemon card 1 is held by",
      "SwapIsNotAsOffered",
      ({ pepemon: cards, maker, rival }) => cards.connect(maker).transferFrom(maker, rival, 1),
    ],
    "has a card that left and returned": [
      "has moved or changed",
      "SwapIsNotAsOffered",
      async ({ pepemon: cards, maker, rival }) => {
        await cards.connect(maker).transferFrom(maker, rival, 1);
        await cards.connect(rival).transferFrom(rival, maker, 1);
      },
    ],
    "is no longer approved": [
      "no longer lets Seaport",
      "ERC721InsufficientApproval",
      ({ pepemon: cards, maker, seaport }) => cards.connect(maker).setApprovalForAll(seaport, false),
    ],
  };
  for (const [name, [words, error, spoil]] of Object.entries(spoilers)) {
    it(`refuse one that ${name}, in the client at no cost and on chain`, async () => {
      const offered = await offer();
      await spoil(offered);
      const nonce = await offered.taker.getNonce();
      await expect(sdk.acceptSwap(offered.asTaker, offered.swap)).to.be.rejectedWith(words);
      expect(await offered.taker.getNonce()).to.equal(nonce);
      expect(await force(offered, offered.taker).catch(sdk.explainError)).to.have.property("reason", error);
    });
  }

  it("are for one account, one chain and one deployment, and cannot be altered", async () => {
    const offered = await offer();
    const { swap, asTaker, rival, as, market } = offered;
    await expect(sdk.acceptSwap(await as(rival), swap)).to.be.rejectedWith(
      `offered to ${swap.taker}, not to ${rival.address}`,
    );
    await expect(force(offered, rival)).to.be.revertedWithCustomError(market, "SwapIsNotAsOffered");
    await expect(sdk.cancelSwap(asTaker, swap)).to.be.rejectedWith(`only ${swap.maker} can cancel`);
    const alterations: [Partial<sdk.Swap>, string][] = [
      [{ chainId: 1 }, "is for chain 1"],
      [{ market: rival.address }, "another deployment's cards"],
      [{ gives: [pepemon(1)] }, "signature does not fit"],
      [{ gives: [{ collection: "demmortal", id: 39 }, pepemon(2)] }, "signature does not fit"],
      [{ money: { payer: "taker", currency: "eth", amount: 1n } }, "signature does not fit"],
      [{ signature: "0x" }, "signature does not fit"],
    ];
    for (const [change, words] of alterations)
      await expect(sdk.readSwap(asTaker, { ...swap, ...change })).to.be.rejectedWith(words);
    await expect(sdk.acceptSwap(await as(rival), { ...swap, taker: rival.address })).to.be.rejectedWith("is held by");
  });

  it("are refused before they are signed, if they could never be made", async () => {
    const { asMaker, swap, maker } = await offer();
    const cases: [Partial<sdk.SwapRequest>, string][] = [
      [{ taker: maker.address }, "two different accounts"],
      [{ takes: [] }, "1 to 30 cards"],
      [{ takes: [pepemon(1)] }, "in the swap twice"],
      [{ takes: [pepemon(77)] }, "never minted"],
      [{ money: { payer: "maker", currency: "eth", amount: 1n } }, "a signature cannot spend ETH"],
      [{ money: { payer: "maker", currency: "ppdex", amount: 1n } }, "sold for ETH only"],
      [{ takes: [pepemon(3)], money: { payer: "maker", currency: "ppdex", amount: parseEther("1001") } }, "less PPDEX"],
    ];
    for (const [change, words] of cases)
      await expect(sdk.planSwap(asMaker, { ...swap, ...change })).to.be.rejectedWith(words);
  });

  it("read a link as chats and mail pass it on, and name what is wrong with another", async () => {
    const { link, swap } = await offer();
    const code = link.split("/swap/")[1];
    expect(link).to.match(/^https:\/\/cards\.example\/#\/swap\/1\.[\w-]+$/);
    const forms = [
      code,
      ` "${link}". `,
      `<${link}>`,
      link.replace(/.{72}/g, "$&\r\n"),
      link.replace("#", "%23"),
      `Look: (${link})`,
    ];
    for (const form of forms) expect(sdk.decodeSwap(form)).to.deep.equal(swap);
    expect(() => sdk.decodeSwap(link.slice(0, -9))).to.throw("cut short or damaged");
    expect(() => sdk.decodeSwap("https://cards.example/#/decks/3")).to.throw("not a swap's link");
    expect(() => sdk.decodeSwap(link.replace("/1.", "/2."))).to.throw("a later release");
    expect(() => sdk.decodeSwap("#".repeat(1e6))).to.throw("too long");
  });

  it("take cards of several collections as people type them", () => {
    for (const text of [
      "pepemon:2-3 pieces:10004",
      "Pepemon 2, 3, PIECES: #10004",
      "pepemon:2,pepemon:3;pieces:10004",
    ]) {
      expect(parseCardRefs(text)).to.deep.equal([pepemon(2), pepemon(3), { collection: "pieces", id: 10_004 }]);
    }
    expect(() => parseCardRefs("2 pepemon:3")).to.throw("must begin with the cards' collection");
    expect(() => parseCardRefs("pokemon:3")).to.throw("is not one of the collections");
  });
});
