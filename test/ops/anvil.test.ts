import { expect } from "chai";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { AnvilError, startAnvil, withAnvil } from "../../src/entries/ops";

const isListening = (url: string) =>
  fetch(url, { method: "OPTIONS" }).then(
    () => true,
    () => false,
  );

describe("the local chain", () => {
  it("listens on loopback, and stops when the work fails", async () => {
    let address = "";
    const work = withAnvil({}, async ({ url }) => {
      expect((address = url)).to.match(/^http:\/\/127\.0\.0\.1:\d+$/);
      throw new Error(`listening: ${await isListening(url)}`);
    });
    await expect(work).to.be.rejectedWith("listening: true");
    expect(await isListening(address)).to.equal(false);
  });

  it("says why it cannot start", () =>
    withAnvil({}, async ({ url }) => {
      await expect(startAnvil({ port: Number(new URL(url).port) })).to.be.rejectedWith(AnvilError, /in use/);
    }));

  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    it(`ends with a process that ${signal} ends`, async () => {
      const script = `require("./src/core/ops/anvil").startAnvil().then(({ url }) => console.log(url))`;
      const child = spawn(process.execPath, ["-r", "ts-node/register/transpile-only", "-e", script]);
      const url = String(await once(child.stdout, "data")).trim();
      child.kill(signal);
      expect(await once(child, "exit")).to.deep.equal([null, signal]);
      while (await isListening(url)) await sleep(10);
    });
  }
});
