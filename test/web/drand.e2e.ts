import { expect } from "chai";
import * as sdk from "../../src/entries/sdk";
import { type Relay, serveBeacons, TEST_NETWORK } from "../support/drand";
import type { TestChain } from "./support/chain";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

const WAIT_SECONDS = 86_400;
const DRAND = { kind: "drand", leadSeconds: 60, waitSeconds: WAIT_SECONDS, network: TEST_NETWORK } as const;
const OTHER_KEY = "The drand key is NOT evmnet's";
const NO_BEACON = "Waiting for a keeper to submit drand's random value";

describe("games under drand", () => {
  let drand: TestChain;
  let relay: Relay;
  let game: "demmortal" | "pepemon";

  const source = (connection = drand.reader) => sdk.forGame(connection, game);
  const arriveAlone = async (route: string) => (await arriveWithWallet(route, drand.reader.deployment)).visitor;
  async function arriveWithRelay(route: string) {
    return (await arriveWithWallet(route, { ...drand.reader.deployment, relays: { beacons: [relay.url] } })).visitor;
  }

  /** The round is signed, and nobody brings it on chain. */
  async function skipPast(round: number, seconds = 0): Promise<void> {
    relay.newest = round;
    await drand.skipTo((await sdk.readSeedTime(source(), round)) + seconds);
  }

  /** As a keeper does. */
  async function bringBeacon(round: number): Promise<void> {
    await skipPast(round);
    expect(await sdk.obtainSeed(source({ ...drand.as("keeper"), drandUrls: [relay.url] }), round)).to.equal("ready");
  }

  before(async () => void (relay = await serveBeacons()));
  beforeEach(() => void (relay.newest = 1));
  after(() => relay?.close());

  describe("Demmortal", () => {
    startEachFrom(async () => {
      game = "demmortal";
      drand = await chain.deployWith({ entropy: DRAND, pepemon: undefined });
      await sdk.mintDemmortalCards(drand.as("visitor"), 10);
      await drand.skipTo((await sdk.readDemmortalCollection(drand.reader)).deadline);
    });

    async function commitFirstDraw(): Promise<number> {
      await bringBeacon((await sdk.commitReveal(drand.as("keeper"))).ticket);
      await sdk.completeReveal(drand.as("keeper"));
      return (await sdk.readDraw(drand.reader, await drand.commitDraw())).ticket;
    }

    it("announces the reveal, says that its network is private, and deals the cards after a keeper's beacon", async () => {
      const visitor = await arriveAlone("cards");
      await visitor.send("Announce the reveal");
      const round = Number((await sdk.readDemmortalCollection(drand.reader)).revealTicket);
      await visitor.sees(
        `Decided by drand round ${round} of a private network, whose operator can know the result in advance`,
      );
      await skipPast(round);
      await visitor.sees(NO_BEACON);
      await bringBeacon(round);
      expect(await visitor.send("Reveal the cards")).to.equal("The cards are revealed.");
    });

    it("lets a draw wait however late it is, even for a burn, and settles it from the record's relay", async () => {
      await skipPast(await commitFirstDraw(), 30 * WAIT_SECONDS);
      const alone = await arriveAlone("cards/1");
      await alone.press("Burn this card");
      expect(await alone.send("Burn it for good")).to.match(/^Draw 1 is pending, and the deck is locked/);
      await alone.follow("Draws");
      await alone.sees("The draw can be settled once a keeper has submitted drand's random value.");
      expect(await alone.region("Next draw").getByRole("button").count()).to.equal(0);
      await alone.inspect("drand-late");
      await alone.setHidden(true);

      const visitor = await arriveWithRelay("draws");
      expect(await visitor.send("Settle the draw")).to.match(/^Draw 1 is settled/);
      expect(await visitor.verdict()).to.equal("Match");
      await visitor.sees(OTHER_KEY);
      await visitor.inspect("drand-draw");
      await visitor.follow("Verify");
      await visitor.press("Check the whole season");
      await visitor.sees("Your browser replayed the season, and the chain's record agrees.");
    });

    it("voids a draw once a notice that drand has stopped has run out", async () => {
      await skipPast(await commitFirstDraw());
      await sdk.postDrandNotice(drand.as("keeper"));
      const visitor = await arriveAlone("draws/1");
      await visitor.sees("of a private network, whose operator can know the result in advance");
      await visitor.sees(
        "If its random value has not arrived by then, the draw is void and its prize stays in the treasury.",
      );
      await visitor.inspect("drand-pending-draw");
      await drand.skip(WAIT_SECONDS + 60);
      await visitor.page.reload();
      await visitor.button("Void the draw").waitFor();
      expect(await visitor.page.getByText("once a keeper has submitted").count()).to.equal(0);
      expect(await visitor.send("Void the draw")).to.equal("Draw 1 is void, and its prize stays in the treasury.");
      expect(await visitor.verdict()).to.equal("Match");
    });
  });

  describe("Pepemon, beside a Demmortal that uses block hashes", () => {
    const GAMES = [
      ["battles/1", "Settle the battle"],
      ["packs/1", "Open the pack"],
      ["league/1", "Settle the battle"],
    ];

    startEachFrom(async () => {
      game = "pepemon";
      drand = await chain.deployWith({ sources: { pepemon: DRAND } });
    });

    /** Gives the last of their rounds. */
    async function startGames(): Promise<number> {
      await drand.startBattle(
        ["rival", await drand.equip("rival", "Chorus", "Choir")],
        ["visitor", await drand.equip("visitor", "Comeback", "Mud")],
      );
      await sdk.buyPacks(drand.as("visitor"), 1);
      const { battleId } = await sdk.enterLeague(drand.as("visitor"));
      return (await sdk.readLeagueBattle(drand.reader, battleId)).ticket;
    }

    async function endings(): Promise<string[]> {
      return [
        (await sdk.readBattle(drand.reader, 1)).status,
        (await sdk.readPack(drand.reader, 1)).status,
        (await sdk.readLeagueBattle(drand.reader, 1)).result,
      ];
    }

    it("shows a league battle as soon as the record's relay has its beacon, and settles it with no keeper", async () => {
      const visitor = await arriveWithRelay("league");
      await visitor.page.getByLabel("Let me pay anyway").first().check();
      await visitor.press("Play a ranked battle");
      await visitor.sees("The seed will pick a foe");
      const { ticket } = await sdk.readLeagueBattle(drand.reader, 1);
      await visitor.sees(`Decided by drand round ${ticket}`);
      expect(await visitor.page.getByText("Deadline").count()).to.equal(0);

      await skipPast(ticket);
      await visitor.sees("The result is fixed.");
      await visitor.region("Replay").waitFor();
      expect(await sdk.readSeedStatus(source(), ticket), "the beacon on chain").to.equal("pending");
      await visitor.inspect("drand-league");
      expect(await visitor.send("Settle the battle")).to.match(/^League battle 1 is settled/);
      expect(await visitor.verdict()).to.equal("Match");
      await visitor.sees(OTHER_KEY);
      await visitor.inspect("drand-league-settled");
    });

    it("plays a battle, a pack and a league battle however late they are", async () => {
      await skipPast(await startGames(), 5 * WAIT_SECONDS);
      const visitor = await arriveWithRelay("");
      for (const [route, step] of GAMES) {
        await visitor.go(route);
        await visitor.send(step);
        expect(await visitor.verdict(), route).to.equal("Match");
      }
      expect((await endings()).join()).to.match(/^fought,opened,(won|lost)$/);
    });

    it("shows a notice that drand has stopped, and refunds each game only once that has run out", async () => {
      await skipPast(await startGames());
      await sdk.postDrandNotice(source(drand.as("keeper")));
      const visitor = await arriveAlone("");
      for (const [route, step] of GAMES) {
        await visitor.go(route);
        await visitor.sees(NO_BEACON);
        await visitor.sees(
          "Someone has reported that drand has stopped. If its random value has not arrived by then, this game is refunded.",
        );
        expect(await visitor.button(step).count(), route).to.equal(0);
      }
      await visitor.inspect("drand-notice");

      await drand.skip(WAIT_SECONDS + 60);
      for (const [route, step] of GAMES) {
        await visitor.go(route);
        expect(await visitor.send(step), route).to.match(/ 1 is refunded\.$/);
        await visitor.sees(/^drand (had )?stopped.* (was|were) refunded\.$/);
        expect(await visitor.verdict(), route).to.equal("Match");
      }
      expect(await endings()).to.deep.equal(["refunded", "refunded", "refunded"]);
    });
  });
});
