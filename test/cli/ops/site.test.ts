import { expect } from "chai";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Deployment, deploymentFormat, readFormat } from "../../../src/entries/sdk";
import { sampleText } from "../../compatibility/samples";
import { fairdeck, scratchFile, scratchFolder } from "../../support/cli";

const RECORD = {
  ...readFormat(deploymentFormat, sampleText("version-2/launch.deployment.json")),
  publicRpc: "https://rpc.example/ethereum-sepolia",
};
const API_KEY = "9aa3d95b3bc440fa88ea12eaa4456161";

describe("fairdeck site", () => {
  let out: string;
  const site = (changes: Partial<Deployment>, ...more: string[]) =>
    fairdeck(["site", "--out", out, "--deployment", scratchFile("record.json", { ...RECORD, ...changes }), ...more]);
  beforeEach(() => void (out = path.join(scratchFolder(), "site")));

  it("writes the page with its title as text, the record without its comments, and the allowlists", async () => {
    const record = scratchFile(
      "record.json",
      `// key: ${API_KEY}\n${JSON.stringify({ ...RECORD, title: '<b>"$&</b>' })}`,
    );
    writeFileSync(record.replace(".json", ".allowlists.json"), sampleText("version-2/launch.allowlists.json"));
    for (const run of ["first", "second"]) {
      const { exitCode, stderr } = await fairdeck(["site", "--out", out, "--deployment", record]);
      expect(exitCode, `${run} run: ${stderr}`).to.equal(0);
    }
    const read = (name: string) => readFileSync(path.join(out, name), "utf8");
    expect(readdirSync(out)).to.have.members([
      "_headers",
      "assets",
      "deployment.allowlists.json",
      "deployment.json",
      "icon.svg",
      "index.html",
    ]);
    expect(read("index.html"))
      .to.contain("<title>&#60;b&#62;&#34;$&#38;&#60;/b&#62;</title>")
      .and.not.contain("Two card games");
    expect(JSON.parse(read("deployment.json"))).to.deep.equal({ ...RECORD, title: '<b>"$&</b>' });
    expect(JSON.parse(read("deployment.allowlists.json"))).to.deep.equal(
      JSON.parse(sampleText("version-2/launch.allowlists.json")),
    );
  });

  it("refuses a record that holds a key, without repeating it", async () => {
    for (const changes of [
      { publicRpc: `https://sepolia.infura.io/v3/${API_KEY}` },
      { publicRpc: `https://rpc.example/?apikey=${API_KEY}` },
      { publicRpc: "https://me:pw@rpc.example/" },
      { relays: { beacons: [`https://me:${API_KEY}@relay.example/`] } },
      { relays: { timelock: [`https://relay.example/quicknet?token=${API_KEY}`] } },
      { privateKey: `0x${API_KEY}${API_KEY}` },
    ]) {
      const { exitCode, stderr } = await site(changes);
      expect([exitCode, existsSync(out)], stderr).to.deep.equal([2, false]);
      expect(stderr)
        .to.match(/seems to hold a key|privateKey/)
        .and.not.contain(API_KEY);
    }
    const relays = {
      beacons: ["https://relay.example/v2/beacons/quicknet", `https://relay.example/${"04".repeat(32)}`],
    };
    const keyed = { publicRpc: `https://rpc.example/${API_KEY}`, relays };
    expect((await site(keyed, "--public-rpc", "https://rpc.example/")).exitCode).to.equal(0);
  });

  it("refuses a folder with invitations in it, or with the operator's own record", async () => {
    await site({});
    writeFileSync(path.join(out, "invites.csv"), `link\nhttps://play.example/#/invite/1/${API_KEY}${API_KEY}\n`);
    expect((await site({})).stderr).to.contain("invites.csv holds a key");
    writeFileSync(path.join(out, "invites.csv"), "");
    for (const setting of [`=${API_KEY}`, `="0x${API_KEY}"`, ` = '${API_KEY}'`]) {
      writeFileSync(path.join(out, ".env"), `export FAIRDECK_PRIVATE_KEY${setting}\n`);
      expect((await site({})).stderr, setting).to.contain(".env holds a key");
    }
    out = path.dirname(scratchFile("deployment.json", RECORD));
    expect((await site({})).stderr).to.contain("which would be replaced");
  });
});
