import { expect } from "chai";
import { computeAddress, parseEther } from "ethers";
import { addressesOf } from "../../src/core/sdk/connection";
import { deckDesignIds, FORMATS } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { encodeSwap } from "../../src/modes/market/formats/swap-link";
import { deckCode } from "../../web/src/modes/pepemon/deck-code";
import { registeredScreens } from "./support/source";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

const [MINE, THEIRS] = FORMATS.standard.starters;
const [MY_CODE, THEIR_CODE] = [MINE, THEIRS].map((starter) => deckCode(deckDesignIds(starter)));
const ALWAYS_REVERTS = "0x5f5ffd";

/** The parts of routes that are known only once the chain is prepared. */
const made = { rival: "", design: 0, swap: "", invitation: "" };

/** A route to each screen, and a text that only the loaded screen has. */
const examples = (): Record<string, [route: string, text: string | RegExp]> => ({
  "/": ["", "Choose another deck"],
  "/verify": ["verify", "From proof files"],
  "/claims": ["claims", "Lottery prizes"],
  "/account": ["account", "Display name"],
  "/invite": [`invite/${made.invitation}`, "Accept the invitation"],
  "/draws": ["draws", "Draw 1"],
  "/draws/:id": ["draws/1", "Where was my card?"],
  "/cards": ["cards", "Your chance in each draw"],
  "/cards/:id": ["cards/1", "Burn this card"],
  "/odds": ["odds", "What to expect"],
  "/demmortal-market": ["demmortal-market", "Add to basket"],
  "/practice": ["practice", "Or a house deck"],
  "/practice/:text/:text/:text": [`practice/${MINE.name}/${THEIRS.name}/1`, "Luck or deck?"],
  "/league": ["league", "Your earnings"],
  "/league/:id": ["league/1", "You won league battle 1"],
  "/seasons/:id": ["seasons/1", "Standings"],
  "/seasons/:text/:text": [`seasons/1/${made.rival}`, /^Lost in turn/],
  "/stats": ["stats", "Battles by day"],
  "/season-check/:id": ["season-check/1", "It covered the ratings"],
  "/stats/:id": ["stats/1", "Battles by day"],
  "/tournaments": ["tournaments", "Deck to seal"],
  "/tournaments/:id": ["tournaments/1", "Nobody has entered."],
  "/shop": ["shop", "Crafting and scrapping"],
  "/packs/:id": ["packs/1", "Your browser replayed pack 1"],
  "/market": ["market", "From 0.01 ETH"],
  "/market/:id": [`market/${made.design}`, "Buy the cheapest"],
  "/swap": ["swap", "With whom?"],
  "/swap/:text": [`swap/${made.swap}`, "You give"],
  "/collection": ["collection", "Designs owned"],
  "/decks": ["decks", "and 40 action cards"],
  "/decks/:id": ["decks/1", "wins against the starter decks"],
  "/builder": ["builder", "0 action cards"],
  "/builder/:text": [`builder/${THEIR_CODE}`, "To save it, you need"],
  "/builder/:text/:text": [`builder/${MY_CODE}/${THEIR_CODE}`, `wins against ${THEIRS.name}`],
  "/arena": ["arena", "Your history"],
  "/battles/:id": ["battles/1", "The chain's record"],
  "/arena/:text": [`arena/${made.rival}`, "Your history"],
  "/leaderboard": ["leaderboard", "This arena has no ratings."],
});

async function playEveryMode(): Promise<void> {
  const [visitor, rival] = [chain.as("visitor"), chain.as("rival")];
  await sdk.mintDemmortalCards(visitor, 6);
  await chain.reveal("rival", 2);
  await chain.playDraw(({ winners }) => winners.length === 1 && winners[0] <= 6);
  const myDeck = await chain.equip("visitor", MINE.name, "Mine");
  await chain.startBattle(["rival", await chain.equip("rival", THEIRS.name, "Theirs")], ["visitor", myDeck]);
  await chain.settleBattle(1, 0);
  await chain.settleLeagueBattle((await sdk.enterLeague(visitor)).battleId, "won");
  await chain.settleLeagueBattle((await sdk.enterLeague(rival)).battleId, "lost");
  await chain.passTicket((await sdk.buyPacks(visitor, 1)).ticket);
  await sdk.openPacks(visitor, [1]);
  await sdk.createTournament(rival, { formatId: 1, places: 4 });

  const [sold, swapped] = await sdk.readPepemonCardsOf(chain.reader, chain.address("rival"));
  for (const [collection, id] of [["pepemon", sold.id] as const, ["demmortal", 7] as const])
    await sdk.listCards(rival, await sdk.planSale(rival, { collection, cardIds: [id], price: parseEther("0.01") }));
  const offer = await sdk.planSwap(rival, {
    taker: chain.address("visitor"),
    gives: [{ collection: "pepemon", id: swapped.id }],
    takes: [{ collection: "demmortal", id: 1 }],
  });
  const invitation = sdk.newInvitation(chain.reader);
  await sdk.fundInvitations(chain.as("operator"), [computeAddress(invitation.key)], parseEther("0.05"));
  Object.assign(made, {
    rival: chain.address("rival"),
    design: sold.designId,
    swap: encodeSwap(await sdk.offerSwap(rival, offer)),
    invitation: sdk.invitationLink("https://page.invalid/", invitation).split("#/invite/")[1],
  });
}

describe("the list of screens to scan", () => {
  it("has every screen that the page registers", () => {
    expect(Object.keys(examples())).to.have.members(registeredScreens());
  });
});

describe("every screen", () => {
  // The other tests scan cards with their pictures. Here no picture loads, so each card shows its text.
  startEachFrom(async () => {
    await playEveryMode();
    for (const game of ["demmortal", "pepemon"] as const)
      await chain.rpc("anvil_setCode", addressesOf(chain.reader, game).renderer, ALWAYS_REVERTS);
  });

  it("passes the accessibility scan", async () => {
    const { visitor } = await arriveWithWallet("nowhere");
    await visitor.sees("There is no such page");
    await visitor.inspect("screen-not-found");
    for (const [shape, [route, text]] of Object.entries(examples())) {
      await visitor.go(route);
      await visitor.sees(text, visitor.page.getByRole("main"));
      await visitor.inspect(`screen${shape.replaceAll(/\/:?/g, "-")}`);
    }
  });
});
