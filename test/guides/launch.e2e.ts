import { parse } from "csv-parse/sync";
import { expect } from "chai";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { type Deployment, proofDigest, readDemmortalCards } from "../../src/entries/sdk";
import { cardsContract } from "../../src/modes/demmortal/sdk/contracts";
import { fairdeck } from "../support/cli";
import { readMetadata } from "../support/metadata";
import type { Stage } from "../support/stage";
import { Reader } from "./follow";

const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));

describe("the guide to launching a lottery", () => {
  const printed = new Map<string, string>();
  let reader: Reader;
  let stage: Stage;

  const as = (account: number, command: string) => fairdeck(command.split(" "), { env: stage.env(account) });

  /** What other buyers are told, at the moments when the guide's own commands have just run. */
  const asides: Record<string, () => Promise<void>> = {
    async "lottery mint 3"() {
      printed.set("sated", (await as(0, "lottery mint")).stderr);
      printed.set("stranger", (await as(2, "lottery mint")).stderr);
      printed.set("greedy", (await as(1, "lottery mint 4")).stderr);
      renameSync("deployment.allowlists.json", "elsewhere.json");
      printed.set("no list", (await as(1, "lottery may-mint")).stdout);
      printed.set("own list", (await as(1, "lottery may-mint --allowlist friends.csv")).stdout);
      renameSync("elsewhere.json", "deployment.allowlists.json");
    },
  };

  before(async () => {
    reader = await Reader.begin();
    stage = reader.stage;
    await reader.follow("launch-a-lottery.md", (line) => asides[line.replace("fairdeck ", "")]?.());
    for (const [line, output] of reader.printed) printed.set(line.replace("fairdeck ", ""), output);
  });

  after(() => reader.end());

  it("gives the odds of its own guilds, and a collection with its own name and a reserve", async () => {
    expect(printed.get("lottery odds --settings fairdeck.json --draws 20000")).to.contain("500 cards");
    expect(printed.get("lottery sale"))
      .to.contain("20 of 500 cards minted")
      .and.contain("reserve is the first 20 cards");
    const chain = await stage.connect(readJson("deployment.json") as Deployment, 0);
    const cards = cardsContract(chain);
    expect([await cards.name(), await cards.symbol()]).to.eql(["Night Market", "NIGHT"]);
    expect(readMetadata(await cards.contractURI())).to.include({ name: "Night Market", link: "https://example.org" });
    expect((await readDemmortalCards(chain))[19].holder).to.equal(stage.anvil.account(3).address);
  });

  it("tells each buyer whether and when they may mint", () => {
    const said = Object.fromEntries(printed);
    expect(said["lottery may-mint"]).to.match(
      /^No: .*up to 3 cards at 0.005 ETH each in phase 1, from 2027-03-01 18:00/,
    );
    expect(said["lottery mint 3"]).to.contain("cards #21 to #23 for 0.015 ETH");
    expect(said["lottery mint 40"]).to.contain("for 0.4 ETH");
    expect(said.sated).to.contain("has had its 3 cards of phase 1");
    expect(said.stranger).to.match(/not on the allowlist of phase 1; .* in phase 2, from 2027-03-02 18:00/);
    expect(said.greedy).to.contain("from 1 to 3, what this phase still allows the account");
    expect(said["no list"])
      .to.match(/^No: .*not at hand/)
      .and.contain("--allowlist FILE");
    expect(said["own list"]).to.match(/^Yes: /);
  });

  it("has its first draw on time, on known code, and in proofs that carry its guilds", async () => {
    const [row] = parse<Record<string, string>>(readFileSync("draws.csv"), { columns: true });
    expect(row).to.include({ collection: "Night Market", status: "settled" });
    expect(row.date).to.match(/^2027-03-10T20:/);

    const season = JSON.parse((await as(0, "verify season --save season.json --json")).stdout);
    expect([season.status, season.code.known]).to.eql(["match", true]);
    expect((await fairdeck(["verify", "file", "season.json"])).exitCode).to.equal(0);
    const proof = readJson("season.json");
    expect(proof.evidence.guilds).to.eql(readJson("fairdeck.json").demmortal.guilds);
    proof.evidence.guilds = { plain: 0, smith: 0, enchant: 0, bandit: 0, beastRider: 0, god: 500 };
    writeFileSync("season.json", JSON.stringify({ ...proof, digest: proofDigest(proof) }));
    expect((await fairdeck(["verify", "file", "season.json"])).exitCode).to.equal(1);
  });
});
