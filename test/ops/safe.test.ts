import { expect } from "chai";
import { id as hashText, parseEther } from "ethers";
import { readFileSync } from "node:fs";
import { FIRST_SET, FORMATS } from "../../src/entries/engine";
import { readOwnership, safeBatch, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck, scratchFile } from "../support/cli";
import { allCommands } from "../support/commands";
import { deploySafe } from "../support/safe";
import { openStage, type Stage } from "../support/stage";

describe("a Safe as owner", () => {
  let stage: Stage;
  let safe: Awaited<ReturnType<typeof deploySafe>>;
  let reader: sdk.Connection;
  let env: Record<string, string>;
  const drafted = new Set<string>();

  /** Drafts a command with no key, sees that nothing was sent, and has the Safe send the file. */
  async function throughSafe(...args: string[]): Promise<string[]> {
    const [file, block] = [scratchFile("batch.json", ""), await stage.node.getBlockNumber()];
    const { exitCode, stdout, stderr } = await fairdeck([...args, "--safe", safe.address, "--batch", file, "--json"], {
      env,
    });
    expect(exitCode, stderr).to.equal(0);
    expect(await stage.node.getBlockNumber()).to.equal(block);
    await safe.execute(JSON.parse(readFileSync(file, "utf8")));
    drafted.add(args.slice(0, args[1] === "drop" ? 3 : 2).join(" "));
    return JSON.parse(stdout).calls.map(({ step }: sdk.DraftedCall) => step);
  }

  before(async () => {
    stage = await openStage();
    safe = await deploySafe(stage.node, [5, 6, 7].map(stage.anvil.account));
    const deployment = await stage.deploy({ ...shippedSettings("local"), owner: safe.address, tournaments: undefined });
    reader = await stage.connect(deployment, 1);
    env = { ...stage.env(0, deployment), FAIRDECK_PRIVATE_KEY: "" };
  });
  after(() => stage.close());

  it("accepts ownership, and then does all that an owner's commands do", async () => {
    const refused = await fairdeck(["lottery", "drop", "open", "Embers", "--safe", safe.address], { env });
    expect(refused).to.include({ exitCode: 2, stdout: "" });
    expect(refused.stderr).to.contain(safe.address).and.contain("owner");

    const printed = await fairdeck(["ownership", "accept", "--safe", safe.address], { env });
    expect(printed.stdout).to.match(
      /^Nothing was sent\. .*\n1\. Accepting demmortal.cards\n +to: +0x\w{40}\n.*0 ETH\n +data: +0x79ba5097\n/,
    );
    await throughSafe("ownership", "accept");
    expect([...new Set((await readOwnership(reader)).map(({ owner }) => owner))]).to.deep.equal([safe.address]);

    await sdk.mintDemmortalCards(reader, 150);
    await throughSafe("lottery", "withdraw");
    expect(await stage.node.getBalance(safe.address)).to.equal(parseEther("0.3"));
    await throughSafe("lottery", "royalty", "--percent", "2.5", "--to", safe.address);
    expect(await sdk.readDemmortalRoyalty(reader)).to.deep.equal({ receiver: safe.address, bps: 250 });
    await throughSafe("lottery", "drop", "open", "Embers");
    expect((await sdk.readCraftDrops(reader)).map(({ name }) => name)).to.deep.equal(["Embers"]);
    await stage.wait(86_400);
    await sdk.commitReveal(reader);
    await stage.mine(3);
    await sdk.completeReveal(reader, { wait: false });
    await throughSafe("lottery", "drop", "airdrop", "1");
    expect(await sdk.readCardsDueAPiece(reader, 1)).to.deep.equal([]);
    const nextSeason = new Date((await sdk.readLeagueSeason(reader)).end * 1000).toISOString().replace(".000", "");
    await throughSafe("shop", "add-kit", "Again", FORMATS.standard.starters[0].name, "--from", nextSeason);
    await throughSafe("shop", "add-pack", "open");
    expect((await sdk.readAllPackTerms(reader)).map(({ formatId }) => formatId)).to.deep.equal([0, 1]);
    await throughSafe("league", "new-season", "--days", "7");
    expect(await sdk.readLeagueSeasonCount(reader)).to.equal(2);
    expect(await throughSafe("league", "new-season", "--days", "14")).to.deep.equal(["Replacing season 2"]);
    expect(await throughSafe("league", "cancel-season")).to.eql(["Withholding the Again kit", "Cancelling season 3"]);
    await throughSafe("shop", "reschedule", "kit", "Again", "--from", nextSeason);
    await throughSafe("league", "renewal", "off");
    expect(await sdk.readLeagueSchedule(reader)).to.include({ nextId: null, renews: false });

    // The kit needs a design that only the batch's first call adds.
    const [pepemon] = FIRST_SET.designs;
    const action = { name: "Safe Hands", rarity: "common", action: { kind: "defense", amount: 3 } };
    const starter = {
      name: "Vault",
      description: "All defense.",
      pepemon: pepemon.name,
      cards: [{ count: 40, name: action.name }],
    };
    const set = scratchFile("set.json", {
      format: "fairdeck-card-set",
      version: 1,
      designs: [pepemon, action],
      starters: [starter],
    });
    expect(await throughSafe("catalogue", "add", set, "--kits")).to.have.length(2);
    const [again, vault] = (await sdk.readKits(reader)).slice(-2);
    expect([again.name, vault.designIds.at(-1)]).to.deep.equal(["Again", (await sdk.readCatalogue(reader)).length]);
    await throughSafe("format", "add", "Vaults", set);
    expect((await sdk.readDeckFormat(reader, "Vaults")).designs.map(({ name }) => name)).to.deep.equal([
      pepemon.name,
      action.name,
    ]);

    const heir = stage.anvil.account(2).address;
    await throughSafe("ownership", "offer", heir);
    expect([...new Set((await readOwnership(reader)).map(({ pendingOwner }) => pendingOwner))]).to.deep.equal([heir]);

    const forOwners = allCommands().filter(({ words, command }) =>
      words[0] === "ownership" ? words[1] !== "show" : /owner only|as the \w+'s owner/i.test(command.description()),
    );
    expect(forOwners.map(({ words }) => words.join(" "))).to.have.members([...drafted]);
  });

  it("writes over no other file, and says what the RPC lacks", async () => {
    const offer = ["ownership", "accept", "--safe", safe.address];
    const record = env.FAIRDECK_DEPLOYMENT;
    expect((await fairdeck([...offer, "--batch", record], { env })).stderr).to.contain("is not a Safe batch");
    expect((await fairdeck(["ownership", "accept", "--batch", "batch.json"], { env })).stderr).to.contain(
      "--batch goes with --safe",
    );
    stage.rpc.trouble = (method) => (method === "eth_simulateV1" ? { error: "method not found" } : undefined);
    const { stderr } = await fairdeck(["lottery", "drop", "open", "More", "--safe", safe.address], { env });
    expect(stderr).to.contain("drafting needs an RPC that has eth_simulateV1");
  });

  it("has the Transaction Builder's checksum, which leaves out the name", () => {
    const call = { step: "Do", to: "0xA", value: 1n, data: "0x", gasUsed: 0 };
    const { meta } = safeBatch({ chainId: 1, safe: "0xB", name: "Any", createdAt: 2 }, [call]);
    const hashed =
      '{["chainId","createdAt","meta","transactions","version"]"1",2,' +
      '{["createdFromSafeAddress","description","name"]"0xB","Do",null,},' +
      '[{["data","to","value"]"0x","0xA","1",}],"1.0",}';
    expect(meta.checksum).to.equal(hashText(hashed));
  });
});
