import { expect } from "chai";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { scratchFile } from "../support/cli";
import { FAIRDECK_MAIN, startNode } from "../support/processes";

const STARTERS = [...FAIRDECK_MAIN, "deck", "starters"];

describe("fairdeck as a process", () => {
  const startWith = (script: string, env = {}) =>
    startNode(["-r", scratchFile("preload.js", script), ...STARTERS], env);

  it("ends with one line and exit 2, not 1, on an error that nothing catches", async () => {
    const url = "http://127.0.0.1/v3/longSecretPart";
    const run = startWith(`setImmediate(() => Promise.reject(new Error("lost ${url}")))`, { FAIRDECK_RPC_URL: url });
    expect(await run.ended).to.equal(2);
    expect(run.output()).to.contain("fairdeck: lost http://127.0.0.1/v3/***\n").and.not.contain("preload.js");
  });

  it("exits with 2 when its output cannot be written", async () => {
    const readOnly = openSync(scratchFile("output.txt", ""), "r");
    const child = spawn(process.execPath, STARTERS, { env: {}, stdio: ["ignore", readOnly, "pipe"] });
    const [complaint, [exitCode]] = await Promise.all([child.stderr && text(child.stderr), once(child, "close")]);
    closeSync(readOnly);
    expect(complaint).to.match(/^fairdeck: EBADF[^\n]*\n$/);
    expect(exitCode).to.equal(2);
  });

  it("keeps its exit code when the readers of both streams have left", async () => {
    const child = spawn(process.execPath, [...FAIRDECK_MAIN, "lottery", "odds", "--draws", "10"], { env: {} });
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    expect(await once(child, "close")).to.deep.equal([0, null]);
  });

  it("ends once it has printed, though something is still open", async () => {
    const run = startWith("setInterval(() => undefined, 1000)");
    expect(await run.ended).to.equal(0);
    expect(run.output()).to.contain("Thunderclap");
  });
});
