import { expect } from "chai";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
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

const SOURCES = { "a packed file": packedFile, "a git URL": () => `git+${pathToFileURL(ROOT).href}` };

for (const [source, locate] of Object.entries(SOURCES)) {
  describe(`the package, installed from ${source}`, () => {
    const project = scratchFolder();
    const node = (...args: string[]) => run(project, process.execPath, ...args).trim();

    before(() => {
      writeFileSync(path.join(project, "package.json"), '{ "private": true }');
      run(project, "npm", "install", "--prefer-offline", locate());
    });

    it("runs the demo, and verifies the proofs that it leaves", () => {
      const fairdeck = (...args: string[]) => JSON.parse(run(project, "npx", "--no", "fairdeck", ...args, "--json"));
      expect(fairdeck("demo", "--out", "run").status).to.equal("match");
      expect(existsSync(path.join(project, "run", "deployment.json"))).to.equal(true);
      for (const proof of ["draw-1", "season", "battle-1", "pack-1", "tournament-1"]) {
        expect(fairdeck("verify", "file", `run/proofs/${proof}.json`).status).to.equal("match");
      }
    });

    it("serves its page", async () => {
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
      } finally {
        demo.kill();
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
}
