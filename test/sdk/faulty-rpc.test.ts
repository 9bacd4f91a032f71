import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { id as hashText, type Result, toQuantity, ZeroHash } from "ethers";
import * as sdk from "../../src/entries/sdk";
import * as support from "../support/demmortal";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { mineUntilExpired, mineUntilReady } from "../support/entropy";
import { type Fault, forgeCalls, throughNode } from "../support/faulty-node";
import { seatAt } from "./demmortal/fixtures";
import { openGame, playChallenge } from "./pepemon/game";

/** Two draws after a burn, two battles and two packs, all honest. */
async function playAll() {
  const table = await seatAt(await support.deployRevealed(12));
  await table.cards.connect(table.holders[0]).burn(1);
  for (let draw = 0; draw < 2; draw++) await support.playDraw(table);
  const game = await openGame();
  for (let battle = 0; battle < 2; battle++) await playChallenge(game);
  await mineUntilReady((await sdk.buyPacks(game.ann.chain, 2)).ticket);
  await sdk.openPacks(game.keeper, [1, 2]);
  return { table, game, ...game.contracts };
}

const CHECKS = {
  draw: (connection: sdk.Connection) => sdk.verifyDraw(connection, 1),
  season: sdk.verifySeason,
  battle: (connection: sdk.Connection) => sdk.verifyBattle(connection, 1),
  pack: (connection: sdk.Connection) => sdk.verifyPack(connection, 1),
};
const KINDS = Object.keys(CHECKS) as sdk.ProofKind[];
const withoutFirst = (list: Result) => list.toArray(true).slice(1);

describe("verifying honest games through a faulty RPC", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let played: Awaited<ReturnType<typeof playAll>>;
  beforeEach(async () => void (played = await loadFixture(playAll)));

  const connectionOf = (kind: sdk.ProofKind) =>
    kind === "draw" || kind === "season" ? played.table.connection : played.game.keeper;

  /** The verdict's status, or why there is none. */
  function outcome(kind: sdk.ProofKind, fault: Fault, { deployment } = connectionOf(kind)): Promise<string> {
    return throughNode<sdk.Verdict>({ deployment }, fault, CHECKS[kind]).then(
      ({ status }) => status,
      (error: Error) => `${error.name}: ${error.message}`,
    );
  }

  for (const kind of KINDS) {
    it(`matches a ${kind} though the node's latest block has no seed yet`, async () => {
      const entropy = kind === "draw" || kind === "season" ? played.table.entropy : played.entropy;
      const lagging = forgeCalls(entropy, "keptSeed", (seed, tag) => (tag === "latest" ? ZeroHash : seed));
      expect(await outcome(kind, lagging)).to.equal("match");
    });

    it(`cannot check a ${kind} if one header comes from another fork`, async () => {
      let headers = 0;
      const reorg: Fault = (method, [tag], answer) =>
        method === "eth_getBlockByNumber" && Number(tag) > 0 && ++headers === 1
          ? { ...(answer as object), hash: hashText("another fork") }
          : answer;
      expect(await outcome(kind, reorg)).to.match(/^CannotCheckError: two readings of the \w+ disagree/);
    });

    it(`cannot check a ${kind} if the node lies about its chain`, async () => {
      const connection = connectionOf(kind);
      const lie: Fault = (method, _, answer) => (method === "eth_chainId" ? toQuantity(5) : answer);
      const deployment = { ...connection.deployment, chainId: 5 };
      expect(await outcome(kind, lie, { ...connection, deployment })).to.equal(
        "CannotCheckError: the RPC says it is on chain 5, but runs chain 31337",
      );
    });
  }

  it("does not take one game's record for another's", async () => {
    const { table, arena, shop } = played;
    const swaps = [
      ["draw", table.lottery, "getDraw", await table.lottery.getDraw(2)],
      ["battle", arena, "battle", await arena.battle(2)],
      ["pack", shop, "pack", await shop.pack(2)],
    ] as const;
    for (const [kind, contract, view, other] of swaps) {
      const found = await outcome(
        kind,
        forgeCalls(contract, view, () => other),
      );
      expect(found).to.equal(`CannotCheckError: the answer for ${kind} 1 is ${kind} 2`);
    }
  });

  it("does not take a list that is cut short for a difference", async () => {
    const { table, catalogue, cards } = played;
    const cuts = [
      ["draw", table.cards, "getChanges", "gave 0 burns and upgrades, where the chain has 1"],
      ["season", table.cards, "getChanges", "gave 0 burns and upgrades, where the chain has 1"],
      ["season", table.cards, "getCards", "gave 11 cards, where the chain has 12"],
      ["season", table.lottery, "getDraws", "leaves out draw 2"],
      ["pack", catalogue, "designs", "designs, where the chain has"],
      ["pack", cards, "designsOf", "gave 7 cards of the pack, where the chain has 8"],
    ] as const;
    for (const [kind, contract, view, reason] of cuts) {
      expect(await outcome(kind, forgeCalls(contract, view, withoutFirst)))
        .to.match(/^CannotCheckError/)
        .and.include(reason);
    }
  });

  it("cannot check a pack whose cards are of another catalogue", async () => {
    const other = forgeCalls(played.cards, "CATALOGUE", () => played.farm.target);
    expect(await outcome("pack", other)).to.include("the cards' catalogue is");
  });

  it("does not match a released pack whose hash the chain still serves", async () => {
    const { game, shop, entropy } = played;
    const { ticket } = await sdk.buyPacks(game.ann.chain, 1);
    await mineUntilExpired(ticket);
    await shop.releasePacks([3]);
    const served = forgeCalls(entropy, "status", () => 1);
    const { differences } = await throughNode(game.keeper, served, (connection) => sdk.verifyPack(connection, 3));
    expect(differences.map(({ where }) => where)).to.deep.equal(["pack 3: seedExpired"]);
  });
});

describe("a connection that is pinned to a block", () => {
  it("stays there, for ether and for another signer too", async () => {
    const table = await seatAt(await support.deployDemmortal());
    await sdk.mintDemmortalCards(table.connection, 2);
    const proceeds = await sdk.readSaleProceeds(table.connection);
    const pinned = sdk.atBlock(table.connection, await time.latestBlock());
    await sdk.mintDemmortalCards(table.connection, 1);
    for (const connection of [pinned, sdk.withSigner(pinned, undefined)]) {
      expect(await sdk.readDemmortalCards(connection)).to.have.length(2);
      expect(await sdk.readSaleProceeds(connection)).to.equal(proceeds);
    }
  });
});
