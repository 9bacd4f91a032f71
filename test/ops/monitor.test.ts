import { expect } from "chai";
import { parseEther } from "ethers";
import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { UnpaidBudget } from "../../src/core/ops/keeper/budget";
import { Metrics, serveMetrics } from "../../src/core/ops/monitor/metrics";
import { Webhook, type WebhookOptions } from "../../src/core/ops/monitor/webhook";
import type { KeeperEvent } from "../../src/entries/ops";
import { listenOnLoopback, type LoopbackServer } from "../support/chain";
import { withClockAt } from "../support/clock";

const HOUR_MS = 3_600_000;
const winner = (words: string): KeeperEvent => ({ level: "info", event: "winner", game: "cup 1", text: words });
const failure: KeeperEvent = { level: "error", event: "failed", job: "settleDraw", reason: "no backend" };

describe("the keeper's webhook", () => {
  let server: LoopbackServer;
  let posts: Record<string, unknown>[];
  let failures: string[];
  let answer: (response: ServerResponse) => unknown;

  const open = (options: Partial<WebhookOptions> = {}) =>
    new Webhook({
      url: `${server.url}/hook/s3cret-token`,
      conceal: (line) => line,
      onFailure: (reason) => failures.push(reason),
      ...options,
    });
  async function post(events: KeeperEvent[], options?: Partial<WebhookOptions>): Promise<void> {
    const webhook = open(options);
    for (const event of events) webhook.hear(event, "local");
    await webhook.close(60_000);
  }

  beforeEach(async () => {
    [posts, failures, answer] = [[], [], (response) => response.writeHead(204).end()];
    server = await listenOnLoopback(async (request, response) => {
      posts.push(JSON.parse(await text(request)));
      answer(response);
    });
  });
  afterEach(() => server.close());

  const MENTIONS = "@everyone <@123> <!channel> [here](http://x) **&**";

  it("lets no text mention anyone, or format itself, on Discord", async () => {
    await post([winner(MENTIONS)]);
    const content = String.raw`local: @_everyone \<@_123\> \<!channel\> \[here\](http://x) \*\*&\*\*`.replaceAll(
      "_",
      "\u200b",
    );
    expect(posts).to.deep.equal([{ content, allowed_mentions: { parse: [] }, flags: 4 }]);
  });

  it("does the same on Slack, whose shape a URL can ask for", async () => {
    await post([winner(MENTIONS)], { url: `${server.url}/hook/slack` });
    const expected = "local: @_everyone &lt;@_123&gt; &lt;!channel&gt; [here](http://x) **&amp;**".replaceAll(
      "_",
      "\u200b",
    );
    expect(posts[0]).to.include({ text: expected, mrkdwn: false, link_names: false });
  });

  it("posts an alert once an hour, and no ordinary event", async () => {
    const webhook = open();
    webhook.hear({ level: "info", event: "done" }, "local", 0);
    for (const now of [0, HOUR_MS - 1, HOUR_MS]) webhook.hear(failure, "local", now);
    await webhook.close(60_000);
    expect(posts.map(({ content }) => content)).to.deep.equal(
      Array(2).fill("local: ERROR failed job=settleDraw: no backend"),
    );
  });

  it("is not silenced, nor made to repeat itself, by a step of the machine's clock", async () => {
    const webhook = open();
    webhook.hear(failure, "local");
    await withClockAt(Date.now() + 3 * HOUR_MS, async () => webhook.hear(failure, "local"));
    await withClockAt(Date.now() - 3 * HOUR_MS, async () =>
      webhook.hear(failure, "local", performance.now() + HOUR_MS),
    );
    await webhook.close(60_000);
    expect(posts.flatMap(({ content }) => String(content).split("\n"))).to.have.length(2);
  });

  it("keeps every message within Discord's 2,000 characters, and loses no line", async () => {
    await post(Array.from({ length: 12 }, (_, i) => winner(`${i} ${"*".repeat(i * 200)}`)));
    const contents = posts.map(({ content }) => String(content));
    expect(Math.max(...contents.map(({ length }) => length))).to.be.within(1000, 2000);
    expect(
      contents
        .join("\n")
        .split("\n")
        .map((line) => Number(line.split(" ")[1])),
    ).to.deep.equal([...Array(12).keys()]);
  });

  it("tries again when it is told to, and follows no redirect", async () => {
    const statuses = [429, 307];
    answer = (response) =>
      response.writeHead(statuses.shift() ?? 204, { "retry-after": "0.01", location: server.url }).end();
    await post([failure]);
    expect([posts.length, failures]).to.deep.equal([2, ["it answered HTTP 307"]]);
  });

  it("gives up on a service that hangs or is gone, without naming it", async () => {
    answer = () => undefined;
    await post([failure], { timeoutMs: 50 });
    server.close();
    await post([failure]);
    expect(failures).to.deep.equal(["it did not answer in time", "it cannot be reached"]);
  });

  it("refuses what is no URL, without repeating it", () => {
    expect(() => open({ url: "discord.example/s3cret" })).to.throw(/^the webhook's URL must start with http[^3]*$/);
  });
});

describe("the keeper's metrics", () => {
  const look = { deployment: "local", block: 7, balance: parseEther("1.5"), jobs: 3 };

  it("are served with a health check", async () => {
    const metrics = new Metrics(["local"]);
    const server = await serveMetrics(metrics, "127.0.0.1", 0);
    try {
      expect((await fetch(`${server.url}/health`)).status).to.equal(503);
      metrics.see(look);
      metrics.hear(
        { level: "info", event: "done", job: "settleBattle", earnedEth: "0.001", costEth: "0.0002" },
        "local",
      );
      expect(await (await fetch(`${server.url}/health`)).json()).to.deep.equal({ isHealthy: true, ailing: [] });
      expect((await (await fetch(`${server.url}/metrics`)).text()).split("\n")).to.include.members([
        'fairdeck_keeper_events_total{deployment="local",event="done",job="settleBattle"} 1',
        'fairdeck_keeper_earned_eth_total{deployment="local",job="settleBattle"} 0.001',
        'fairdeck_keeper_balance_eth{deployment="local"} 1.5',
        'fairdeck_keeper_jobs_due{deployment="local"} 3',
      ]);
      const taken = Number(new URL(server.url).port);
      await expect(serveMetrics(metrics, "127.0.0.1", taken)).to.be.rejectedWith("the port is in use");
    } finally {
      server.close();
    }
  });

  it("call a deployment ailing after two minutes with no look, or none without a failure", () => {
    const metrics = new Metrics(["local"]);
    metrics.see(look, 0);
    expect([metrics.ailing(120_000), metrics.ailing(120_001)]).to.deep.equal([[], ["local"]]);
    metrics.hear(failure, "local");
    metrics.see(look, 130_000);
    expect(metrics.ailing(130_000)).to.deep.equal(["local"]);
    metrics.see(look, 140_000);
    expect(metrics.ailing(140_000)).to.deep.equal([]);
  });
});

describe("the budget for unpaid work", () => {
  it("pays off a dear job before it allows the next, and saves up one hour's worth at most", () => {
    const [budget, start] = [new UnpaidBudget(100n), Date.now()];
    const spend = (hours: number, cost: bigint) => budget.trySpend(cost, start + hours * HOUR_MS);
    expect([spend(0, 300n), spend(1.9, 1n), spend(2.1, 1n)]).to.deep.equal([true, false, true]);
    expect([spend(50, 100n), spend(50, 1n)]).to.deep.equal([true, false]);
  });

  it("is not spent by a step of the machine's clock", async () => {
    const budget = new UnpaidBudget(100n);
    expect(await withClockAt(Date.now() - 3 * HOUR_MS, async () => budget.trySpend(1n))).to.equal(true);
  });

  it("allows nothing if it is zero", () => {
    expect(new UnpaidBudget(0n).trySpend(1n)).to.equal(false);
  });
});
