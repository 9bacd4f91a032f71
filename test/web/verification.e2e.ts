import { expect } from "chai";
import { parseEther } from "ethers";
import { Arena__factory, Lottery__factory, Shop__factory } from "../../src/core/sdk/generated";
import { ALL_CARDS } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { arrive, chain, siteUrl, startEachFrom } from "./support/stage";
import { forge, tamper } from "./support/tamper";

describe("verification in the browser", () => {
  startEachFrom(async () => {
    await chain.reveal("rival", 100);
    await chain.playDraw(({ winners }) => !winners.includes(1));
    await chain.startBattle(
      ["rival", await chain.equip("rival", "Chorus", "Choir")],
      ["visitor", await chain.equip("visitor", "Comeback", "Mud")],
    );
    await chain.settleBattle(1);
    await chain.passTicket((await sdk.buyPacks(chain.as("rival"), 1)).ticket);
    await sdk.openPacks(chain.as("keeper"), [1]);
  });

  it("sees a mismatch for a draw with a forged winner", async () => {
    const visitor = await arrive();
    await forge<{ result: { toObject(): object } | object }>(
      visitor,
      Lottery__factory.createInterface(),
      "getDraw",
      (draw) => ({
        ...draw,
        result: { ...(draw.result as { toObject(): object }).toObject(), winner: 1 },
      }),
    );
    await visitor.go("draws/1");
    expect(await visitor.verdict()).to.equal("Mismatch");
    await visitor.sees(/winners is recorded as \[1[\],]/);
    await visitor.inspect("mismatch");
  });

  it("sees a mismatch for a battle with a forged winner", async () => {
    const visitor = await arrive();
    await forge<{ winner: bigint }>(visitor, Arena__factory.createInterface(), "battle", (battle) => ({
      ...battle,
      winner: 1n - battle.winner,
    }));
    await visitor.go("battles/1");
    expect(await visitor.verdict()).to.equal("Mismatch");
    await visitor.sees(/winner is recorded as/);
  });

  for (const [game, contract, view] of [
    ["draw", Lottery__factory.createInterface(), "getDraw"],
    ["battle", Arena__factory.createInterface(), "battle"],
  ] as const) {
    it(`gives no match when the RPC answers for one ${game} with another`, async () => {
      const { demmortal, pepemon } = chain.reader.deployment;
      const to = game === "draw" ? demmortal?.lottery : pepemon?.arena;
      const first = await chain.rpc("eth_call", { to, data: contract.encodeFunctionData(view, [1]) }, "latest");
      const visitor = await arrive();
      await tamper(visitor, (method, [call], answer) => {
        if (method === "eth_call" && call.data === contract.encodeFunctionData(view, [2])) answer.result = first;
      });
      await visitor.go(`${game}s/2`);
      expect(await visitor.verdict()).to.equal("Cannot check");
      await visitor.sees(`The answer for ${game} 2 is ${game} 1.`);
    });
  }

  /** The page reads a game once to show it, and once more to check it. */
  function onlyAtFirst<Record>(edit: (record: Record) => Record): (record: Record) => Record {
    let reads = 0;
    return (record) => (reads++ === 0 ? edit(record) : record);
  }

  it("shows beside a match the draw that was checked, when the RPC lied only at first", async () => {
    const visitor = await arrive();
    const lie = onlyAtFirst((draw: object) => ({ ...draw, prize: parseEther("77") }));
    await forge(visitor, Lottery__factory.createInterface(), "getDraw", lie);
    await visitor.go("draws/1");
    expect(await visitor.verdict()).to.equal("Match");
    const { prize } = await sdk.readDraw(chain.reader, 1);
    expect(await visitor.region("The chain's record").locator("dd").first().innerText()).to.equal(
      `${sdk.formatAmount(prize)} ETH`,
    );
  });

  it("does the same for a battle", async () => {
    const visitor = await arrive();
    const lie = onlyAtFirst((battle: { winner: bigint }) => ({ ...battle, winner: 1n - battle.winner }));
    await forge(visitor, Arena__factory.createInterface(), "battle", lie);
    await visitor.go("battles/1");
    expect(await visitor.verdict()).to.equal("Match");
    const { players, winner } = await sdk.readBattle(chain.reader, 1);
    expect(await visitor.region("The chain's record").locator(".address").getAttribute("title")).to.equal(
      players[Number(winner)],
    );
  });

  it("does the same for a pack", async () => {
    const visitor = await arrive();
    const lie = onlyAtFirst((pack: { designIds: bigint[] }) => ({ ...pack, designIds: pack.designIds.map(() => 1n) }));
    await forge(visitor, Shop__factory.createInterface(), "pack", lie);
    await visitor.go("packs/1");
    expect(await visitor.verdict()).to.equal("Match");
    const faces = visitor.page.getByRole("list", { name: "Cards in the pack" }).getByRole("img");
    await faces.first().waitFor();
    const shown = await faces.evaluateAll((all) =>
      all.map((face) => (face.getAttribute("alt") ?? face.ariaLabel)?.split(":")[0]),
    );
    const { cards } = await sdk.readPack(chain.reader, 1);
    expect(shown).to.deep.equal(cards.map(({ designId }) => ALL_CARDS.designs[designId - 1].name));
  });

  it("cannot check while the RPC lacks the seed's block, and says so", async () => {
    const { ticket } = await sdk.readDraw(chain.reader, 1);
    let isPruned = true;
    const visitor = await arrive();
    await tamper(visitor, (method, [block], answer) => {
      if (isPruned && method === "eth_getBlockByNumber" && Number(block) === ticket) answer.result = null;
    });
    await visitor.go("draws/1");
    expect(await visitor.verdict()).to.equal("Cannot check");
    await visitor.sees(`The RPC does not have block ${ticket}.`);
    await visitor.inspect("cannot-check");
    isPruned = false;
    await visitor.press("Try again");
    await visitor.sees(/^Match$/);
  });

  it("gives a verdict on each of several dropped files", async () => {
    const [draw, pack] = [await sdk.verifyDraw(chain.reader, 1), await sdk.verifyPack(chain.reader, 1)].map(
      ({ proof }) => sdk.toJson(proof),
    );
    const files = {
      "good.json": draw,
      "changed.json": draw.replace(/"rounds": \d+/, '"rounds": 99'),
      "pack.json": pack,
      "notes.txt": "4 things to do",
    };
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("practice");
    await visitor.sees("Fight!");
    await visitor.drop(files);
    await visitor.sees("4 files: 1 mismatch, 1 cannot be checked and 2 match");
    const verdicts = Object.keys(files).map((name) =>
      visitor.page.getByRole("group", { name }).locator("strong").innerText(),
    );
    expect(await Promise.all(verdicts)).to.deep.equal(["Match", "Mismatch", "Match", "Cannot check"]);
    await visitor.inspect("proofs");
  });

  for (const [route, field] of [
    ["draws/1", "rounds"],
    ["battles/1", "turns"],
  ]) {
    it(`checks the downloaded proof of ${route} with no chain, and refuses an edited one`, async () => {
      const online = await arrive();
      await online.go(route);
      const proof = await online.download("Download proof");

      const offline = await arrive(siteUrl("bare"));
      await offline.go("");
      await offline.sees("Play for free");
      await offline.drop({ "proof.json": proof });
      expect(await offline.verdict()).to.equal("Match");
      await offline.sees("A file alone cannot show");
      await offline.region("Replay").waitFor();
      await offline.inspect(`proof-of-${route.split("/")[0]}`);

      await offline.drop({ "edited.json": proof.replace(new RegExp(`"${field}": \\d+`), `"${field}": 99`) });
      await offline.sees(/^Mismatch$/);
      await offline.sees(`${field} is recorded as 99`);
      await offline.choose("Choose proof files", "cut.json", proof.slice(0, 200));
      await offline.sees(/^Cannot check$/);
      await offline.sees("The proof is not valid JSON");
    });
  }
});
