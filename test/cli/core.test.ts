import { expect } from "chai";
import { encryptKeystoreJson, Wallet } from "ethers";
import { z } from "zod";
import { type Cli, flag, SENDS } from "../../src/core/cli/command";
import { table } from "../../src/core/cli/layout";
import { wholeNumberText } from "../../src/core/formats/values";
import { accountKey } from "../support/chain";
import { type CliSetup, fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { allCommands } from "../support/commands";

function register(cli: Cli): void {
  cli.command("echo", {
    summary: "Repeats its input",
    args: { words: z.array(z.string()).default([]).describe("what to say") },
    options: { maxCount: wholeNumberText(1, 9).default(2).describe("a limit"), loud: flag("shout") },
    run: ({ words, maxCount, loud }) => ({ json: { words, maxCount, loud }, lines: words }),
  });
  cli.command("whoami", {
    summary: "Gives the account",
    uses: SENDS,
    run: async (_, context) => ({ json: {}, lines: [await context.addressOr(undefined)] }),
  });
  cli.command("open", {
    summary: "Connects",
    uses: SENDS,
    run: async (_, context) => ({ json: {}, lines: [(await context.connect()).deployment.network] }),
  });
}

const run = (args: string[], setup: CliSetup = {}) => fairdeck(args, { ...setup, register });
const KEY = accountKey(1);
const { address } = new Wallet(KEY);

describe("the command line", () => {
  it("parses arguments and options, with their defaults", async () => {
    const { stdout } = await run(["echo", "a", "b", "--loud", "--json"]);
    expect(JSON.parse(stdout)).to.deep.equal({ words: ["a", "b"], maxCount: 2, loud: true });
    expect((await run(["echo", "--help"])).stdout).to.match(/--max-count <value> +a limit \(default: 2\)/);
  });

  const mistakes: [string[], string][] = [
    [["echo", "--max-count", "10"], "--max-count must be at most 9, not 10"],
    [["echo", "--max-count", "1.5"], '--max-count must be a whole number, not "1.5"'],
    [["echo", `--key=${KEY}`], "unknown option '--key'"],
    [["ecco"], "unknown command 'ecco' (Did you mean echo?)"],
    [["whoami", "--keystore", "absent.json"], "cannot read the keystore absent.json: there is no such file"],
  ];
  for (const [args, message] of mistakes) {
    it(`exits with 2 and one line: ${message}`, async () => {
      expect(await run(args)).to.deep.equal({ exitCode: 2, stdout: "", stderr: `fairdeck: ${message}\n` });
    });
  }

  it("gives a failure as JSON too", async () => {
    const { stdout } = await run(["open", "--json", "--deployment", scratchFolder()]);
    expect(JSON.parse(stdout).error).to.include({ name: "InputError" });
    expect(JSON.parse(stdout).error.message).to.contain("it is a folder");
  });

  it("refuses an oversized file by its limit", async () => {
    const { stderr } = await run(["open", "--deployment", scratchFile("big.json", " ".repeat(70_000))]);
    expect(stderr).to.contain("big.json: the deployment record is larger than the limit of 64 KiB");
  });

  it("prints no control code, key or RPC secret", async () => {
    const env = { FAIRDECK_PRIVATE_KEY: KEY, FAIRDECK_RPC_URL: "http://127.0.0.1/v3/longSecretPart" };
    const { stdout } = await run(["echo", "\u001b[2J\nfake line", KEY, "longSecretPart"], { env });
    expect(stdout).to.equal("\\u001b[2J\\u000afake line\n0x***\n***\n");
  });

  it("does not repeat a key or an RPC URL that is given in the wrong place", async () => {
    const url = "http://127.0.0.1/v3/longSecretPart";
    const slips: [string[], Record<string, string>?][] = [
      [["whoami", "--keystore", KEY]],
      [["whoami", `--keystore=${KEY.slice(2)}`]],
      [["whoami"], { FAIRDECK_KEYSTORE: KEY }],
      [["echo", "--max-count", KEY]],
      [["open", "--deployment", url]],
      [["open"], { FAIRDECK_DEPLOYMENT: url }],
    ];
    for (const [args, env] of slips) {
      const { stdout, stderr } = await run([...args, "--json"], { env });
      expect(stdout + stderr)
        .to.contain("***")
        .and.not.contain(KEY.slice(2, 20))
        .and.not.contain("longSecretPart");
    }
  });

  it("takes an empty FAIRDECK_KEYSTORE for none", async () => {
    const env = { FAIRDECK_KEYSTORE: "", FAIRDECK_PRIVATE_KEY: KEY };
    expect((await run(["whoami"], { env })).stdout).to.equal(`${address}\n`);
  });

  it("has --keystore wherever an address defaults to the user's own", () => {
    const own = allCommands().filter(({ command }) =>
      command.registeredArguments.some(({ description }) => description.includes("your own account")),
    );
    const lacking = own.filter(({ command }) => !command.options.some(({ long }) => long === "--keystore"));
    expect(own.map(({ words }) => words.join(" "))).to.include.members(["cards", "lottery cards", "balance"]);
    expect(lacking.map(({ words }) => words.join(" "))).to.deep.equal([]);
  });

  it("takes a key from the environment, with or without 0x, and never repeats a bad one", async () => {
    for (const key of [KEY, ` ${KEY.slice(2).toUpperCase()}\n`]) {
      expect((await run(["whoami"], { env: { FAIRDECK_PRIVATE_KEY: key } })).stdout).to.equal(`${address}\n`);
    }
    const { stderr } = await run(["whoami"], { env: { FAIRDECK_PRIVATE_KEY: KEY.slice(0, 20) } });
    expect(stderr).to.equal("fairdeck: FAIRDECK_PRIVATE_KEY is not a private key of 64 hex digits: it has 18\n");
  });

  it("unlocks a keystore with a typed or given password", async () => {
    const keystore = await encryptKeystoreJson({ address, privateKey: KEY }, "open sesame", { scrypt: { N: 1024 } });
    const args = ["whoami", "--keystore", scratchFile("key.json", keystore)];
    const typed = await run(args, { stdin: "open sesame\n" });
    expect(typed.stdout).to.equal(`${address}\n`);
    expect(typed.stderr).not.to.contain("sesame");
    expect((await run(args, { env: { FAIRDECK_KEYSTORE_PASSWORD: "no" } })).stderr).to.contain("the password is wrong");
    expect((await run(args)).stderr).to.contain("needs its password: type it, or set FAIRDECK_KEYSTORE_PASSWORD");
  });

  it("aligns figures to the right in a table", () => {
    expect(
      table(
        ["Name", "HP"],
        [
          ["Bog", 7],
          ["Fennel", 120],
        ],
      ),
    ).to.deep.equal(["Name     HP", "Bog       7", "Fennel  120"]);
  });
});
