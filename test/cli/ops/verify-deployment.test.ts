import { expect } from "chai";
import { parseEther } from "ethers";
import { shippedSettings } from "../../../src/entries/ops";
import {
  checkCode,
  checkDeployment,
  connect,
  type Deployment,
  EVMNET,
  mintDemmortalCards,
  type NetworkSettings,
  UnverifiedError,
} from "../../../src/entries/sdk";
import { fairdeck, scratchFile } from "../../support/cli";
import { TEST_NETWORK } from "../../support/drand";
import { demmortalOnly, openStage, type Stage } from "../../support/stage";
import { TEST_TIMELOCK } from "../../support/timelock";

const DRAND = { kind: "drand", leadSeconds: 60, waitSeconds: 86_400 } as const;

describe("checking a deployment before paying", () => {
  let stage: Stage;
  let reset: () => Promise<void>;
  let genuine: Required<Deployment>;
  const run = (line: string, deployment: Deployment = genuine) =>
    fairdeck(line.split(" "), { env: stage.env(1, deployment) });
  const check = async (deployment: Deployment) => checkDeployment(await stage.connect(deployment, 1));
  /** The same code with one more byte behaves the same, and is of no release. */
  const alter = async (address: string) =>
    stage.node.send("anvil_setCode", [address, `${await stage.node.getCode(address)}00`]);

  before(async () => {
    stage = await openStage();
    const settings = shippedSettings("local");
    const tournaments = { ...settings.tournaments, timelockNetwork: TEST_TIMELOCK } as NetworkSettings["tournaments"];
    genuine = (await stage.deploy({ ...settings, tournaments })) as Required<Deployment>;
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("passes a new deployment with no log query, and tells its terms, its owner and what the demo stands in for", async () => {
    const methods = new Set<string>();
    stage.rpc.trouble = (method) => void methods.add(method);
    const { exitCode, stdout, stderr } = await run("verify deployment");
    expect(exitCode, stdout + stderr).to.equal(0);
    expect([...methods])
      .to.include("eth_getCode")
      .and.not.include("eth_getLogs");
    for (const sentence of [
      /A card costs 0\.01 ETH until .* \(in (1 day|24 hours)\)/,
      /If the rest sells out, the treasury starts with 62\.216 ETH/,
      /0\.055942 ETH after 1 draw, 0\.05\d+ ETH after 30 and 0\.028\d+ ETH after 365/,
      /A pack costs 15 \w+ or 150 \w+/,
      new RegExp(`${stage.anvil.account(0).address} owns Demmortal's cards, and can withdraw`),
      /Whoever builds a block/,
      /Its timelock stands in for drand's quicknet/,
      /This deployment is as published/,
    ]) {
      expect(stdout).to.match(sentence);
    }
  });

  it("checks the constructors too, if it is given the transactions", async () => {
    const hashes: string[] = [];
    for (let number = await stage.node.getBlockNumber(); number > 0; number--) {
      hashes.push(...((await stage.node.getBlock(number))?.transactions ?? []));
    }
    const given = (some: string[]) =>
      run(`verify deployment --transactions ${scratchFile("sent.txt", some.join("\n"))}`);
    const { exitCode, stdout, stderr } = await given(hashes);
    expect(exitCode, stderr).to.equal(0);
    expect(stdout).not.to.include("constructors were not checked");
    expect((await given(hashes.slice(0, 5))).stderr).to.include("none of the given transactions");
  });

  it("takes each section of a record as it is", async () => {
    const connection = await stage.connect(genuine, 1);
    for (const name of ["demmortal", "pepemon", "league", "tournaments"] as const) {
      const { contracts } = await checkCode(connection, genuine[name]);
      expect(contracts.filter(({ release }) => release !== null)).to.have.length(Object.keys(genuine[name]).length);
    }
    expect((await checkCode(connection, { cards: genuine.demmortal.lottery })).known).to.equal(false);
  });

  it("finds other code in any contract, and takes only art and the token calmly", async () => {
    const { contracts } = (await check(genuine)).code;
    expect(contracts).to.have.length(26);
    const calm: string[] = [];
    for (const { name, address } of contracts) {
      await reset();
      await alter(address);
      const { status, problems, notes } = await check({ ...genuine });
      expect((status === "match" ? notes : problems).join(), name).to.include(address);
      if (status === "match") calm.push(name);
    }
    expect(calm).to.have.members([
      "DemmortalRenderer",
      "DemmortalIllustrator",
      "PepemonRenderer",
      "PepemonIllustrator",
      "TestPPDEX",
    ]);
  });

  it("finds any contract that the record names in place of the one that is used", async () => {
    const stranger = stage.anvil.account(9).address;
    const { demmortal, pepemon, league, entropy } = genuine;
    // The arena, the league and the tournaments are named by no other contract, so a copy is as good.
    const sections = { demmortal, pepemon: { ...pepemon, arena: undefined }, league: { house: league.house } };
    const records: [string, Deployment][] = [
      [entropy.address, { ...genuine, entropy: { ...entropy, address: stranger } }],
    ];
    for (const [name, section] of Object.entries(sections)) {
      for (const [field, address] of Object.entries(section)) {
        const changed = { ...genuine[name as "league"], [field]: stranger };
        if (address) records.push([address, { ...genuine, [name]: changed }]);
      }
    }
    for (const [address, record] of records) {
      await stage.node.send("anvil_setCode", [stranger, await stage.node.getCode(address)]);
      const { problems } = await check(record);
      expect(problems.join(), address).to.include(`uses ${address}`).and.include(`the record has ${stranger}`);
    }
  });

  it("cannot tell if a contract is missing", async () => {
    await stage.node.send("anvil_setCode", [genuine.demmortal.drops, "0x"]);
    const { exitCode, stderr } = await run("verify deployment");
    expect([exitCode, stderr]).to.satisfy(([code, text]: [number, string]) => code === 2 && /no CraftDrops/.test(text));
  });

  it("refuses every payment that depends on unknown code, unless told to pay, and no other", async () => {
    expect((await run("faucet")).exitCode).to.equal(0);
    await alter(genuine.pepemon.decks);
    const sent = await stage.nonceOf(1);
    const payments = ["shop buy pack", "shop buy kit 1", "farm stake 1", "league play", "league fund 0.01"];
    for (const line of payments) {
      const { exitCode, stderr } = await run(line);
      expect(stderr, line).to.include("nothing was paid").and.include("--pay-unverified");
      expect(exitCode).to.equal(2);
    }
    expect(await stage.nonceOf(1)).to.equal(sent);
    expect([(await run("status")).exitCode, (await run("verify deployment")).exitCode]).to.deep.equal([1, 1]);
    expect((await run("lottery mint 1")).exitCode).to.equal(0);
    for (const line of payments) expect((await run(`${line} --pay-unverified`)).exitCode, line).to.equal(0);
  });

  for (const [fault, entropy, sentence] of [
    ["key", { ...DRAND, network: { ...EVMNET, publicKey: TEST_NETWORK.publicKey } }, "key is NOT evmnet's"],
    ["clock", { ...DRAND, network: { ...EVMNET, genesisTime: EVMNET.genesisTime + 3600 } }, "clock is NOT evmnet's"],
    ["lead", { ...DRAND, leadSeconds: 3 }, "lead is only 3 seconds"],
  ] as const) {
    it(`says so in every client if drand's ${fault} is the operator's own`, async () => {
      const deployment = await stage.deploy(demmortalOnly({ entropy }));
      for (const [line, code] of [
        ["status", 1],
        ["verify deployment", 1],
        ["lottery mint 1", 2],
      ] as const) {
        const { exitCode, stdout, stderr } = await run(line, deployment);
        expect(stdout + stderr, line).to.include(sentence);
        expect(exitCode, line).to.equal(code);
      }
      const options = { deployment, rpc: stage.node, signer: stage.anvil.account(1) };
      await expect(mintDemmortalCards(await connect(options), 1)).to.be.rejectedWith(UnverifiedError, sentence);
      const { paid } = await mintDemmortalCards(await connect({ ...options, payUnverified: true }), 1);
      expect(paid).to.equal(parseEther("0.01"));
    });
  }

  it("passes evmnet, and the demo's timelock only on the local chain", async () => {
    expect((await check(await stage.deploy(demmortalOnly({ entropy: DRAND })))).problems).to.deep.equal([]);
    const elsewhere = { ...(await stage.connect(genuine, 1)), deployment: { ...genuine, chainId: 11_155_111 } };
    expect((await checkDeployment(elsewhere)).problems.join()).to.include("NOT drand's quicknet");
  });

  describe("what cannot be undone", () => {
    const YEAR_MS = 365 * 86_400_000;
    const inYears = (years: number) => `${new Date(Date.now() + years * YEAR_MS).toISOString().slice(0, 16)}Z`;
    const asOwner = (line: string, stdin = "") => fairdeck(line.split(" "), { env: stage.env(0, genuine), stdin });
    function settingsWith(changes: object): string {
      const settings = demmortalOnly();
      return scratchFile("settings.json", { ...settings, demmortal: { ...settings.demmortal, ...changes } });
    }

    it("names each probable mistake in a dry run, beside the terms and the allowlist's ends", async () => {
      const buyers = [3, 1, 2].map((index) => stage.anvil.account(index).address);
      const allowlist = scratchFile("buyers.txt", buyers.join("\n"));
      const phases = [{ start: inYears(-1), end: inYears(45), maxPerWallet: 2, allowlist }];
      const mistakes = {
        saleSeconds: undefined,
        phases,
        price: "10",
        treasuryBps: 80,
        royaltyBps: 5,
        dailyPrizeBps: 500,
      };
      const { exitCode, stdout, stderr } = await asOwner(`deploy ${settingsWith(mistakes)} --dry-run`);
      expect(exitCode, stderr).to.equal(0);
      expect(stdout).to.include(`Its first address is ${buyers[0]}, and its last ${buyers[2]}.`);
      const doubts = stdout.split("\n").filter((line) => line.startsWith("Probably a mistake: "));
      const expected = [
        /starts .*(365 days|1 year) ago/,
        /ends .*in 45 years/,
        /10 ETH/,
        /mean 80%/,
        /mean 5%/,
        /half the treasury/,
      ];
      expect(doubts).to.have.length(expected.length);
      expected.forEach((doubt, index) => expect(doubts[index]).to.match(doubt));
    });

    it("deploys a probable mistake only after a yes", async () => {
      const line = `deploy ${settingsWith({ royaltyBps: 5 })} --out ${scratchFile("a.txt", "").replace(".txt", ".json")}`;
      const sent = await stage.nonceOf(0);
      expect((await asOwner(line)).stderr)
        .to.include("Did you mean 5%?")
        .and.include("pass --yes");
      expect((await asOwner(line, "n\n")).stderr).to.include("nothing was sent");
      expect(await stage.nonceOf(0)).to.equal(sent);
      expect((await asOwner(`${line} --yes`)).exitCode).to.equal(0);
    });

    it("shows an owner's change first, and asks about a probable mistake", async () => {
      await run("lottery mint 5");
      await asOwner("lottery drop open Anvil");
      const sent = await stage.nonceOf(0);
      const dead = "0x000000000000000000000000000000000000dEaD";
      for (const [line, sentence] of [
        [`lottery withdraw --to ${dead}`, `This sends 0.01 ETH to ${dead}.`],
        [`lottery withdraw --to ${genuine.demmortal.drops}`, "one of this deployment's own contracts"],
        ["lottery royalty --percent 0.05", "Did you mean 5%?"],
        [`ownership offer ${genuine.pepemon.farm}`, "one of this deployment's own contracts"],
        ["lottery drop open Anvil", "Drop 1 has that name already."],
      ]) {
        expect((await asOwner(line)).stderr, line)
          .to.include(sentence)
          .and.include("pass --yes");
      }
      expect(await stage.nonceOf(0)).to.equal(sent);
      expect((await asOwner("lottery royalty --percent 0.05 --yes")).stdout).to.include("is now 0.05%");
    });

    it("shows the price at which a kit then sells", async () => {
      const [{ name }] = JSON.parse((await run("shop list --json")).stdout).kits.slice(-1);
      const { stdout, stderr } = await fairdeck(["shop", "add-kit", "Again", name], { env: stage.env(0, genuine) });
      const [, price] = /on sale for (.*)\.$/m.exec(stdout) ?? [];
      expect(stderr).to.include(`for ${price}, for good`);
    });
  });
});
