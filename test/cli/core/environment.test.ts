import { expect } from "chai";
import { encryptKeystoreJsonSync, Wallet } from "ethers";
import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import path from "node:path";
import { loadSigner } from "../../../src/core/cli/account";
import { cleanEnvironment } from "../../../src/core/cli/environment";
import type { Terminal } from "../../../src/core/cli/terminal";
import { sampleText } from "../../compatibility/samples";
import { fairdeck, scratchFile } from "../../support/cli";

const wallet = new Wallet(`0x${"12".repeat(32)}`);
const RECORD = path.join(__dirname, "../../compatibility/version-1/deployment.json");
const WRAPPINGS = [(v: string) => `"${v}"`, (v: string) => `'${v}'\r`, (v: string) => ` ${v}\n`];
const terminal = { progress: () => undefined } as unknown as Terminal;
const signerOf = async (env: Record<string, string>) =>
  (await loadSigner(cleanEnvironment(env), terminal)).getAddress();

describe("a value from the environment or a flag", () => {
  it("is read through the quotes, spaces and line ends that env files leave", async () => {
    const file = scratchFile("keystore.json", encryptKeystoreJsonSync(wallet, "frog", { scrypt: { N: 2 } }));
    for (const wrap of WRAPPINGS) {
      expect(await signerOf({ FAIRDECK_PRIVATE_KEY: wrap(wallet.privateKey), FAIRDECK_KEYSTORE: wrap("") })).to.equal(
        wallet.address,
      );
      expect(await signerOf({ FAIRDECK_KEYSTORE: wrap(file), FAIRDECK_KEYSTORE_PASSWORD: wrap("frog") })).to.equal(
        wallet.address,
      );
    }
  });

  it("keeps the quotes of a password that has them, and finds a path from the home folder", async () => {
    const file = scratchFile("keystore.json", encryptKeystoreJsonSync(wallet, '"frog" ', { scrypt: { N: 2 } }));
    const env = { FAIRDECK_KEYSTORE: `~/${path.relative(homedir(), file)}`, FAIRDECK_KEYSTORE_PASSWORD: '"frog" ' };
    expect(await signerOf(env)).to.equal(wallet.address);
  });

  it("takes a choice in any letter case, and a last argument from a script saved on Windows", async () => {
    const odds = (rules: string, json: string) => fairdeck(["lottery", "odds", "--draws", "5", "--rules", rules, json]);
    const [typed, clean] = [await odds(" RuleBook", "--json\r"), await odds("rulebook", "--json")];
    expect([typed.exitCode, JSON.parse(typed.stdout)]).to.deep.equal([0, JSON.parse(clean.stdout)]);
  });

  const key = { FAIRDECK_PRIVATE_KEY: wallet.privateKey };
  const refusals: [Record<string, string>, string][] = [
    [{ FAIRDECK_PRIVATE_KEY: wallet.address }, "it looks like an address"],
    [{ FAIRDECK_PRIVATE_KEY: "frog ".repeat(12) }, "it looks like a recovery phrase"],
    [{ FAIRDECK_PRIVATE_KEY: wallet.privateKey.slice(0, -1) }, "it has 63"],
    [{ FAIRDECK_PRIVATE_KEY: "$KEY" }, "nothing has expanded"],
    [{ FAIRDECK_KEYSTORE: '{"crypto":{"ciphertext":"1212"}}' }, "holds the file's content"],
    [{ FAIRDECK_KEY: wallet.privateKey }, "FAIRDECK_KEY is set, but Fairdeck reads no such variable"],
    [{ ...key, FAIRDECK_RPC: "http://127.0.0.1:1" }, "FAIRDECK_RPC is set"],
    [{ ...key, FAIRDECK_RPC_URL: "wss://127.0.0.1:1" }, "WebSockets are not used"],
    [{ ...key, FAIRDECK_RPC_URL: "http://127.0.0.1:85450" }, "must have a valid host and port"],
    [{ ...key, FAIRDECK_RPC_URL: "http://127.0.0.1:1/v3/${API_KEY}" }, "still has a placeholder"],
  ];
  for (const [env, cause] of refusals) {
    it(`is refused with: ${cause}`, async () => {
      const { exitCode, stderr } = await fairdeck(["lottery", "mint", "1"], {
        env: { FAIRDECK_DEPLOYMENT: RECORD, ...env },
      });
      expect(exitCode).to.equal(2);
      expect(stderr)
        .to.contain(cause)
        .and.not.match(/1212|frog/);
    });
  }
});

describe("a huge file, with 200 MB of heap", () => {
  const cards = (count: number) => `{"start":1,"deck":[${"{},".repeat(count)}{}]}`;
  const walk = (text: string) => ["lottery", "walk", scratchFile("walk.json", text)];
  function deploy(allowlist: string): string[] {
    const list = scratchFile("friends.csv", allowlist);
    const settings = sampleText("version-2/launch.settings.json").replace('"friends.csv"', JSON.stringify(list));
    return ["deploy", scratchFile("settings.json", settings), "--dry-run"];
  }
  const cases: Record<string, () => string[]> = {
    "deck[0].guild is missing": () => walk(cards(990_000)),
    "more than the limit of 2,000,000 values": () => walk(cards(4_000_000)),
    "more than the limit of 100 levels": () => walk(`${'{"a":'.repeat(1_900_000)}1${"}".repeat(1_900_000)}`),
    "on line 30000001": () => walk(`${"\r".repeat(30_000_000)}{1`),
    "more than the limit of 200,000 rows": () => deploy("a,b,c,d\n".repeat(1_000_000)),
    "longer than the limit of 1 MiB": () => deploy(`${",".repeat(30_000_000)}a`),
  };
  for (const [cause, command] of Object.entries(cases)) {
    it(`is refused with: ${cause}`, () => {
      const args = ["--max-old-space-size=200", "dist/src/cli/main.js", ...command()];
      const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
      expect([status, stderr.includes(cause)], stderr).to.deep.equal([2, true]);
    });
  }
});
