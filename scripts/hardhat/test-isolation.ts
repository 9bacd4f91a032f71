// Every test finds Hardhat's chain as it was at genesis, or as the `before` hooks of its suites left it.
// The chain is rewound at a test's first request, because a rewind drops the snapshots that `loadFixture` reuses.
import { clearSnapshots } from "@nomicfoundation/hardhat-network-helpers";
import { extendProvider } from "hardhat/config";
import { HARDHAT_NETWORK_NAME, ProviderWrapper } from "hardhat/plugins";
import type { RequestArguments } from "hardhat/types";
import type { Context, RootHookObject, Suite } from "mocha";
import { requireLoopbackOnly } from "./loopback-only";

class RewindingChain extends ProviderWrapper {
  /** Snapshots of genesis, and of what each open suite has prepared. */
  private readonly starts: unknown[] = [];
  private ready: Promise<unknown> | undefined;
  /** No request has come since the last test ended. */
  untouched = false;

  async request(args: RequestArguments): Promise<unknown> {
    this.ready ??= this.markStart();
    // A test that begins with a revert is loading a fixture, and so chooses its own start.
    if (this.untouched && args.method !== "evm_revert") this.ready = this.rewind();
    this.untouched = false;
    await this.ready;
    return this._wrappedProvider.request(args);
  }

  async markStart(): Promise<void> {
    this.starts.push(await this._wrappedProvider.request({ method: "evm_snapshot" }));
  }

  dropStart(): void {
    this.starts.pop();
    this.untouched = true;
  }

  private async rewind(): Promise<void> {
    await clearSnapshots();
    const reverted = await this._wrappedProvider.request({ method: "evm_revert", params: [this.starts.pop()] });
    await this.markStart();
    if (!reverted) throw new Error("an earlier test went back behind what this suite's `before` hook had prepared");
  }
}

let chain: RewindingChain | undefined;

extendProvider((provider, _, network) =>
  network === HARDHAT_NETWORK_NAME ? (chain = new RewindingChain(provider)) : provider,
);

function nearestPrepared(suite: Suite | undefined): Suite | undefined {
  if (suite === undefined || suite.root) return undefined;
  const hooks = (suite as Suite & { getHooks(name: string): unknown[] }).getHooks("beforeAll");
  return hooks.length > 0 ? suite : nearestPrepared(suite.parent);
}

export const mochaHooks: RootHookObject = {
  async beforeEach(this: Context) {
    if (chain === undefined || chain.untouched) return;
    const suite = nearestPrepared(this.currentTest?.parent);
    if (suite === undefined) return void (chain.untouched = true);
    await chain.markStart();
    suite.afterAll("forget the suite's start", () => chain?.dropStart());
  },
  afterEach() {
    if (chain) chain.untouched = true;
    requireLoopbackOnly();
  },
};
