import { expect } from "chai";
import { createWalletClient, http } from "viem";
import { pause } from "../../src/core/sdk/pause";
import * as sdk from "../../src/entries/sdk";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { demmortalOnly, openStage, QUICK, type Stage } from "../support/stage";

const DAY = 86_400;

describe("the SDK in an integrator's program", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let keeper: sdk.Connection;

  async function commit(): Promise<number> {
    await stage.wait(DAY);
    const { id } = await sdk.commitDraw(keeper);
    await stage.mine(3);
    return id;
  }

  before(async () => {
    stage = await openStage();
    keeper = await stage.connect(await stage.deploy(demmortalOnly()), 1);
  });
  after(() => stage.close());

  it("reads and sends through an EIP-1193 provider, and then watches each draw once, across an outage", async () => {
    const { deployment } = keeper;
    // A wallet's `send` is of an older kind, and must be left alone.
    const wallet = { ...createWalletClient({ transport: http(stage.anvil.url) }), send: () => expect.fail("not this") };
    const holder = await sdk.connect({ ...QUICK, deployment, rpc: wallet, signer: wallet });
    expect((await sdk.mintDemmortalCards(holder, 20)).ids).to.have.length(20);
    expect(await sdk.readDemmortalCardsOf(holder, stage.anvil.account(0).address)).to.have.length(20);
    const elsewhere = sdk.connect({ deployment: { ...deployment, chainId: 1 }, rpc: wallet });
    await expect(elsewhere).to.be.rejectedWith(sdk.WrongNetworkError);

    await stage.wait(DAY);
    await sdk.commitReveal(keeper);
    await stage.mine(3);
    await sdk.completeReveal(keeper);
    await sdk.settleDraw(keeper, await commit());
    await commit();

    const watcher = await sdk.connect({ ...QUICK, tries: 1, deployment, rpc: stage.rpc.url });
    const [stop, errors] = [new AbortController(), [] as Error[]];
    const options = { pollingMs: 5, signal: AbortSignal.any([stop.signal, AbortSignal.timeout(300_000)]) };
    const draws = sdk.watchDraws(watcher, {
      ...options,
      from: 1,
      onError: (error) => void (errors.push(error) === 2 && (stage.rpc.trouble = () => undefined)),
    });
    const next = async () => (await draws.next()).value;
    expect(await next()).to.include({ id: 1, status: "settled" });

    await sdk.settleDraw(keeper, 2);
    await sdk.settleDraw(keeper, await commit());
    stage.rpc.trouble = () => ({ status: 503 });
    expect([(await next())?.id, (await next())?.id, errors.length]).to.deep.equal([2, 3, 2]);

    // Draw 3 ended in the newest block, so two confirmations do not show it yet.
    const careful = sdk.watchDraws(watcher, { ...options, confirmations: 2 });
    const requests = stage.rpc.requests.length;
    const awaited = careful.next();
    while (stage.rpc.requests.length < requests + 3) await pause(5, options.signal);
    await stage.mine();
    expect((await awaited).value).to.include({ id: 3 });
    stop.abort();
    expect(await next()).to.equal(undefined);
  });
});
