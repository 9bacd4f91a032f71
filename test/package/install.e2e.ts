import { expect } from "chai";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../support/cli";

const ROOT = path.join(__dirname, "..", "..");
// `npm run` passes its own settings on, among them the checkout's path.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function packedFile(): string {
  const folder = scratchFolder();
  run(ROOT, "npm", "pack", "--pack-destination", folder);
  return path.join(folder, readdirSync(folder)[0]);
}

const TYPED_USE = `
import { FIRST_SET, STREAM_VERSION } from "fairdeck/engine";
import { type Connection, verifyDraw } from "fairdeck/sdk";
export const numbers: number[] = [FIRST_SET.designs.length, STREAM_VERSION];
export const isFinal = async (connection: Connection): Promise<boolean> => (await verifyDraw(connection, 1)).final;
// @ts-expect-error Without real types, this would pass.
export const wrong = (connection: Connection) => verifyDraw(connection, "one");
`;

const ESM_USE = `
import { JsonRpcProvider, Wallet } from "ethers";
import { lotteryAbi } from "fairdeck/abi";
import { deploy, shippedSettings } from "fairdeck/ops";
import { connect, type Deployment, watchDraws, withSigner } from "fairdeck/sdk";
import { createPublicClient, type EIP1193Provider, http } from "viem";
declare const deployment: Deployment, wallet: EIP1193Provider;
const [signer, rpc, client] = [Wallet.createRandom(), new JsonRpcProvider(), createPublicClient({ transport: http() })];
const connection = withSigner(await connect({ deployment, rpc, signer }), new Wallet("0x", rpc));
await deploy({ settings: shippedSettings("local"), rpc, signer });
await connect({ deployment, rpc: client, signer: wallet });
for await (const draw of watchDraws(connection)) draw.id satisfies number;
const call = { address: "0x", abi: lotteryAbi, args: [1n] } as const;
(await client.readContract({ ...call, functionName: "getDraw" })).prize satisfies bigint;
// @ts-expect-error Without literal types, this would pass.
await client.readContract({ ...call, functionName: "getDrow" });
// @ts-expect-error A signer is not just anything.
await connect({ deployment, rpc, signer: {} });
`;

function newProject(): string {
  const project = scratchFolder();
  writeFileSync(path.join(project, "package.json"), '{ "private": true }');
  return project;
}

const install = (project: string, ...args: string[]) =>
  run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);
const filesOf = (project: string) =>
  readdirSync(path.join(project, "node_modules", "fairdeck"), { recursive: true, encoding: "utf8" })
    .filter((file) => !file.startsWith("node_modules"))
    .sort();

describe("the package", () => {
  const project = newProject();
  const node = (...args: string[]) => run(project, process.execPath, ...args).trim();
  let withoutAnvil: { hasIt: boolean; loads: string; demo: string };

  before(() => {
    install(project, "--omit=optional", packedFile());
    withoutAnvil = {
      hasIt: existsSync(path.join(project, "node_modules", "@foundry-rs", "anvil")),
      loads: node("-p", 'typeof require("fairdeck").readLottery + typeof require("fairdeck/ops").runKeeper'),
      demo: spawnSync("npx", ["--no", "fairdeck", "demo"], { cwd: project, env, encoding: "utf8" }).stderr,
    };
    install(project);
  });

  it("installs without Anvil for a project that only reads, and then says what the demo needs", () => {
    expect(withoutAnvil).to.include({ hasIt: false, loads: "functionfunction" });
    expect(withoutAnvil.demo).to.contain("this needs Anvil").and.contain("npm install --include=optional");
  });

  it("builds the same files when it is installed from a git URL", () => {
    const fromGit = newProject();
    install(fromGit, `git+${pathToFileURL(ROOT).href}`);
    const unhashed = (files: string[]) => files.filter((file) => !file.includes("assets"));
    expect(unhashed(filesOf(fromGit))).to.deep.equal(unhashed(filesOf(project)));
    const proof = path.join(ROOT, "test/compatibility/version-1/draw.json");
    expect(run(fromGit, "npx", "--no", "fairdeck", "verify", "file", proof)).to.contain("matches its replay");
  });

  it("runs the demo, and verifies the proofs that it leaves", () => {
    const fairdeck = (...args: string[]) => JSON.parse(run(project, "npx", "--no", "fairdeck", ...args, "--json"));
    expect(fairdeck("demo", "--out", "run").status).to.equal("match");
    expect(existsSync(path.join(project, "run", "deployment.json"))).to.equal(true);
    for (const proof of ["draw-1", "season", "battle-1", "pack-1", "tournament-1"]) {
      expect(fairdeck("verify", "file", `run/proofs/${proof}.json`).status).to.equal("match");
    }
  });

  it("serves its page, and stops at a signal although its rival has just begun to play", async () => {
    const command = path.join(project, "node_modules", ".bin", "fairdeck");
    const demo = spawn(command, ["demo", "--serve", "--json"], {
      cwd: project,
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const { value: line } = await createInterface(demo.stdout)[Symbol.asyncIterator]().next();
      const ready = JSON.parse(line);
      expect(ready, line).to.have.property("url");
      expect(await (await fetch(ready.url)).text()).to.contain("Fairdeck");
      demo.kill();
      expect(await once(demo, "exit", { signal: AbortSignal.timeout(120_000) })).to.deep.equal([0, null]);
    } finally {
      demo.kill("SIGKILL");
    }
  });

  it("loads through require and import", () => {
    for (const [entry, name] of [
      ["", "verifyDraw"],
      ["/engine", "playBattle"],
      ["/sdk", "verifyBattle"],
      ["/ops", "deploy"],
    ]) {
      expect(node("-p", `typeof require("fairdeck${entry}").${name}`)).to.equal("function");
      const script = `import { ${name} } from "fairdeck${entry}"; console.log(typeof ${name})`;
      expect(node("--input-type=module", "-e", script)).to.equal("function");
    }
  });

  it("has types for both kinds of module", () => {
    const files = ["use.cts", "use.mts"];
    for (const file of files) writeFileSync(path.join(project, file), TYPED_USE);
    const options = ["--noEmit", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "node16"];
    expect(node(require.resolve("typescript/bin/tsc"), ...options, ...files)).to.equal("");
  });

  it("takes an ethers signer and a wallet in a strict ESM project, and has ABIs that viem types", () => {
    symlinkSync(path.join(ROOT, "node_modules", "viem"), path.join(project, "node_modules", "viem"));
    writeFileSync(path.join(project, "esm.mts"), ESM_USE);
    const options = ["--noEmit", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"];
    expect(
      spawnSync(process.execPath, [require.resolve("typescript/bin/tsc"), ...options, "esm.mts"], {
        cwd: project,
        encoding: "utf8",
      }),
    ).to.include({ stdout: "", status: 0 });
    const script = 'import { lotteryAbi } from "fairdeck/abi"; console.log(JSON.stringify(lotteryAbi))';
    const fromFile = node("-p", 'JSON.stringify(require("fairdeck/abi/Lottery.json"))');
    expect(node("--input-type=module", "-e", script)).to.equal(fromFile);
    expect(node("-p", 'JSON.stringify(require("fairdeck/abi").lotteryAbi)')).to.equal(fromFile);
  });

  it("loads only a hash library with the engine", () => {
    const loaded = node("-p", 'require("fairdeck/engine"); Object.keys(require.cache).join("\\n")');
    const packages = loaded.split("\n").map((file) => /.*node_modules[\\/]([^\\/]+)/.exec(file)?.[1]);
    expect([...new Set(packages)]).to.have.members(["fairdeck", "js-sha3"]);
  });

  it("holds the ABIs, the Solidity sources and the page, and no test contract", () => {
    const has = (file: string) => existsSync(path.join(project, "node_modules", "fairdeck", file));
    expect(node("-p", 'require("fairdeck/abi/Lottery.json").some(({ name }) => name === "settleDraw")')).to.equal(
      "true",
    );
    expect(["contracts/pepemon/Arena.sol", "dist/web/index.html"].map(has)).to.deep.equal([true, true]);
    expect(["contracts/test", "abi/FixedEntropy.json"].map(has)).to.deep.equal([false, false]);
  });
});
