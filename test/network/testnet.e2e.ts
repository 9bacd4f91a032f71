import { expect } from "chai";
import { keccak256 } from "ethers";
import path from "node:path";
import { RULE_SETS } from "../../scripts/chains";
import { journalFileOf, readJournal } from "../../src/core/ops/deploy/journal";
import { shippedSettings } from "../../src/entries/ops";
import { fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { type Relay, serveBeacons, withTestDrand } from "../support/drand";
import { hostedNode, RPC_SECRET } from "../support/public-rpc";
import { openTestnet, type Testnet } from "../support/testnet";

const SHIPPED = shippedSettings("sepolia");
/** With a faucet that pays for a kit and a pack on the first day. */
const SEPOLIA = { ...SHIPPED, pepemon: { ...SHIPPED.pepemon, faucet: shippedSettings("local").pepemon?.faucet } };
const MOST_GAS_OF_A_STEP = 45_000_000;
const MOST_PASSES = 40;
const [OPERATOR, ALICE, BOB, KEEPER] = [0, 1, 2, 3];

describe("the shipped sepolia settings, behind a hosted node that misbehaves", () => {
  for (const rules of RULE_SETS) {
    it(`deploy, play and verify both games under ${rules}`, async () => {
      const testnet = await openTestnet(SEPOLIA, { rules, blockSeconds: 0.25 });
      const relay = await serveBeacons();
      await playEverything(testnet, rules, relay).finally(() => (relay.close(), testnet.close()));
    });
  }
});

async function playEverything({ chain, node, rpc, wait }: Testnet, rules: string, relay: Relay): Promise<void> {
  const record = path.join(scratchFolder(), "deployment.json");
  Object.assign(rpc, { trouble: hostedNode(), lagMs: 200 });
  const settings = scratchFile("sepolia.json", withTestDrand(SEPOLIA, { beacons: [relay.url] }));

  async function run(account: number, ...args: string[]): Promise<string> {
    const FAIRDECK_PRIVATE_KEY = chain.account(account).privateKey;
    const env = { FAIRDECK_RPC_URL: rpc.url, FAIRDECK_DEPLOYMENT: record, FAIRDECK_PRIVATE_KEY };
    const { exitCode, stdout, stderr } = await fairdeck([...args, "--json"], { env, isUnverified: true });
    expect(exitCode, `${args.join(" ")}\n${stderr}${stdout}`).to.equal(0);
    expect(stdout + stderr).not.to.contain(RPC_SECRET);
    return stdout;
  }
  const json = async (account: number, ...args: string[]) => JSON.parse(await run(account, ...args));

  const quote = await json(OPERATOR, "deploy", settings, "--dry-run", "--out", record);
  const { deployment } = await json(OPERATOR, "deploy", settings, "--out", record, "--resend-after", "1", "--yes");
  expect(deployment).to.deep.equal(quote.deployment).and.deep.include({ chain: SEPOLIA.chain });
  const spent: number[] = [];
  for (const { signed } of (await readJournal(journalFileOf(record)))?.steps ?? []) {
    const receipts = await Promise.all(signed.map((version) => node.getTransactionReceipt(keccak256(version))));
    spent.push(Number(receipts.find(Boolean)?.gasUsed));
  }
  const total = spent.reduce((sum, gas) => sum + gas);
  process.stdout.write(`      ${rules}: quoted ${quote.gas}, spent ${total}, dearest step ${Math.max(...spent)}\n`);
  expect(await node.getTransactionCount(chain.account(OPERATOR).address)).to.equal(quote.steps.length);
  expect(Math.max(...spent)).to.be.at.most(MOST_GAS_OF_A_STEP);
  expect(quote.gas / total).to.be.within(0.85, 1.15);

  // A player's command offers a dropped transaction again only after 45 s.
  rpc.trouble = hostedNode({ dropsSome: false });
  async function enter(player: number, starter: string): Promise<void> {
    await run(player, "lottery", "mint", "50");
    await run(player, "faucet");
    await run(player, "shop", "buy", "kit", starter);
    await run(player, "deck", "create", starter);
  }
  await Promise.all([enter(ALICE, "Wildfire"), enter(BOB, "Chorus")]);
  await run(ALICE, "battle", "challenge", chain.account(BOB).address);
  await run(BOB, "battle", "accept", "1");
  await run(BOB, "shop", "buy", "pack");
  expect(await json(ALICE, "lottery", "sale")).to.include({ minted: 100 });

  rpc.trouble = hostedNode();
  await wait(SEPOLIA.demmortal.saleSeconds);
  const left = new Set(["reveal", "settleDraw", "settleBattle", "openPacks"]);
  for (let pass = 0; pass < MOST_PASSES && left.size > 0; pass++) {
    const log = (await run(KEEPER, "keeper", "--once", "--resend-after", "1")).trim().split("\n");
    for (const { event, job } of log.map((line) => JSON.parse(line))) if (event === "done") left.delete(job);
    await wait(SEPOLIA.demmortal.periodSeconds);
  }
  expect([...left]).to.deep.equal([]);

  for (const check of [["draw", "1"], ["season"], ["battle", "1"], ["pack", "1"]]) {
    const { status, code } = await json(ALICE, "verify", ...check);
    expect([status, code.known]).to.deep.equal(["match", true]);
  }
}
