import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "../support/cli";
import { ROOT } from "../support/root";

/** A checkout whose tools only say that they ran, and fail if there is a file named after them. */
function checkout() {
  const cwd = scratchFolder();
  function write(file: string, content: string): void {
    mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    writeFileSync(path.join(cwd, file), content, { mode: 0o755 });
  }
  for (const tool of ["npm", "hardhat", "tsc", "vite"]) {
    const work = tool === "tsc" ? "/bin/mkdir -p dist/src/cli; : > dist/src/cli/main.js" : "";
    write(`bin/${tool}`, `#!/bin/sh\necho "ran ${tool}"\n${work}\n[ ! -e ${tool}-fails ]`);
  }
  function run(script: string) {
    const options = { cwd, env: { PATH: path.join(cwd, "bin") }, encoding: "utf8" } as const;
    const { status, stderr } = spawnSync(process.execPath, [path.join(ROOT, "scripts", script)], options);
    return { status, ran: (stderr.match(/(?<=^ran )\w+/gm) ?? []).sort().join(" ") };
  }
  const modeOf = (file: string) => (statSync(path.join(cwd, file), { throwIfNoEntry: false })?.mode ?? 0) & 0o777;
  const remove = (file: string) => rmSync(path.join(cwd, file), { recursive: true });
  const setTime = (file: string, seconds: number) => utimesSync(path.join(cwd, file), seconds, seconds);
  return { write, run, modeOf, remove, setTime };
}

describe("what `npm start` and `npm test` do first", () => {
  it("installs only while a package is missing or has another version", () => {
    const { write, run } = checkout();
    const lock = (packages: object) => JSON.stringify({ packages });
    write("package-lock.json", lock({ "": {}, a: { version: "2" }, forWindows: { version: "1", optional: true } }));
    expect(run("install.mjs")).to.deep.equal({ status: 0, ran: "npm" });
    write("node_modules/.package-lock.json", lock({ a: { version: "1" } }));
    write("npm-fails", "");
    expect(run("install.mjs")).to.deep.equal({ status: 1, ran: "npm" });
    write("node_modules/.package-lock.json", lock({ a: { version: "2" } }));
    expect(run("install.mjs")).to.deep.equal({ status: 0, ran: "" });
  });

  it("builds only the parts whose sources or results have changed", () => {
    const { write, run, modeOf } = checkout();
    expect(run("build.mjs").ran).to.equal("hardhat tsc vite");
    expect(run("build.mjs").ran).to.equal("");
    write("web/index.html", "");
    expect(run("build.mjs").ran).to.equal("vite");
    write("dist/src/of-an-older-release.js", "");
    expect(run("build.mjs").ran).to.equal("tsc");
    expect([modeOf("dist/src/of-an-older-release.js"), modeOf("dist/src/cli/main.js")]).to.deep.equal([0, 0o755]);
  });

  it("goes by content, whatever becomes of file times and node_modules", () => {
    const { write, run, remove, setTime } = checkout();
    write("node_modules/.package-lock.json", "{}");
    write("contracts/A.sol", "one");
    run("build.mjs");
    remove("node_modules");
    setTime("contracts/A.sol", 1000);
    expect(run("build.mjs")).to.deep.equal({ status: 0, ran: "" });
    write("contracts/A.sol", "two");
    setTime("contracts/A.sol", 1000);
    expect(run("build.mjs").ran).to.equal("hardhat");
  });

  it("stops at contracts that do not compile, and tries them again", () => {
    const { write, run, remove } = checkout();
    write("hardhat-fails", "");
    expect(run("build.mjs")).to.deep.equal({ status: 1, ran: "hardhat" });
    remove("hardhat-fails");
    expect(run("build.mjs")).to.deep.equal({ status: 0, ran: "hardhat tsc vite" });
  });
});
