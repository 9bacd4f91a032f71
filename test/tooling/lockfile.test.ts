import { expect } from "chai";
import { readFileSync } from "node:fs";
import path from "node:path";

type Locked = { resolved?: string; engines?: { node?: string }; optionalDependencies?: object };

const lockfile = readFileSync(path.join(__dirname, "..", "..", "package-lock.json"), "utf8");
const packages = JSON.parse(lockfile).packages as Record<string, Locked>;

describe("the lockfile", () => {
  it("lets Node 20 install the Amsterdam EVM's binary for every platform", () => {
    const binaries = Object.keys(packages["node_modules/edr-amsterdam"].optionalDependencies ?? {});
    expect(binaries).to.include("@nomicfoundation/edr-linux-x64-gnu");
    for (const folder of ["", ...binaries.map((name) => `/node_modules/${name}`)]) {
      const locked = packages[`node_modules/edr-amsterdam${folder}`];
      expect(locked?.engines, `edr-amsterdam${folder}: see docs/contributing.md`).to.deep.equal({ node: ">= 20" });
    }
  });

  it("names no registry", () => {
    expect(Object.keys(packages).filter((folder) => packages[folder].resolved !== undefined)).to.deep.equal([]);
  });
});
