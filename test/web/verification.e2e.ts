import { expect } from "chai";
import type { Interface } from "ethers";
import * as sdk from "../../src/sdk";
import { Arena__factory, Lottery__factory } from "../../src/sdk/generated";
import { arrive, chain, siteUrl } from "./support/stage";
import type { Visitor } from "./support/visitor";

type Answer = { result?: unknown };

/** Stands between the page and the chain. */
async function tamper(
  { page }: Visitor,
  change: (method: string, params: { data?: string }[], answer: Answer) => void,
): Promise<void> {
  await page.route(chain.url, async (route) => {
    const { id, method, params } = route.request().postDataJSON();
    const answer = { result: await chain.rpc(method, ...params).catch(() => null) };
    change(method, params, answer);
    await route.fulfill({ json: { jsonrpc: "2.0", id, ...answer }, headers: { "access-control-allow-origin": "*" } });
  });
}

/** Makes one view of a contract give another record than the true one. */
function forge<Record>(
  visitor: Visitor,
  contract: Interface,
  view: string,
  edit: (record: Record) => Record,
): Promise<void> {
  return tamper(visitor, (method, [call], answer) => {
    if (method !== "eth_call" || !call.data?.startsWith(String(contract.getFunction(view)?.selector))) return;
    const [record] = contract.decodeFunctionResult(view, String(answer.result));
    answer.result = contract.encodeFunctionResult(view, [edit(record.toObject())]);
  });
}

describe("verification in the browser", () => {
  before(async () => {
    await chain.reset();
    await sdk.mintDemmortalCards(chain.as("rival"), 100);
    await chain.closeSale();
    await sdk.completeReveal(chain.as("keeper"));
    await chain.playDraw(({ winners }) => !winners.includes(1));
    await sdk.joinQueue(chain.as("rival"), await chain.equip("rival", "Chorus", "Choir"));
    await sdk.joinQueue(chain.as("visitor"), await chain.equip("visitor", "Comeback", "Mud"));
    await chain.settleBattle(1);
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
      await offline.drop("proof.json", proof);
      expect(await offline.verdict()).to.equal("Match");
      await offline.sees("A file alone cannot show");
      await offline.region("Replay").waitFor();
      await offline.inspect(`proof-of-${route.split("/")[0]}`);

      await offline.drop("edited.json", proof.replace(new RegExp(`"${field}": \\d+`), `"${field}": 99`));
      await offline.sees(/^Mismatch$/);
      await offline.sees(`${field} is recorded as 99`);
      await offline.choose("Choose a proof file", "cut.json", proof.slice(0, 200));
      await offline.sees(/^Cannot check$/);
      await offline.sees("The proof is not valid JSON");
    });
  }
});
