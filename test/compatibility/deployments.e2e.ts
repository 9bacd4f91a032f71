import { expect } from "chai";
import { type LoopbackServer, serveChain } from "../support/chain";
import { fairdeck, scratchFile } from "../support/cli";
import { serveBeacons } from "../support/drand";
import { readLines, redeploy, releasedFile, RELEASES, type Source } from "./releases";
import { hasLeague, playByKeeper, recordingRun, tour, verifiedIn } from "./tour";

/** Whether these are printed depends on how the cards fall. */
const BY_CHANCE = /(neighbours|potl|playedInRounds)\[\]|guilds\.god|classes\[\]\.\w+ null|design\.action\.type/;
/** Nobody enters a ranked queue any more, or is matched in one. */
const RANKED_QUEUE = /^battle (join|match):/;
/** These refuse a deployment of release 0.3.0. */
const NEW_TOURNAMENTS = /^tournament (create|duel|enter):/;

for (const version of RELEASES) {
  describe(`a deployment made by ${version}`, () => {
    let node: LoopbackServer;
    let relay: LoopbackServer;
    before(async () => void ([node, relay] = [await serveChain(), await serveBeacons()]));
    after(() => [node, relay].forEach((server) => server.close()));

    async function runOn(source: Source, fields?: Set<string>) {
      const env = { FAIRDECK_RPC_URL: node.url, FAIRDECK_DRAND_URLS: relay.url };
      const record = await redeploy(version, source);
      // The recorded drand sources have the tests' key.
      return recordingRun(fairdeck, { ...env, FAIRDECK_DEPLOYMENT: record }, fields, source === "drand");
    }

    for (const source of ["blockHash", "drand"] as const) {
      it(`is played, kept and verified under ${source}`, async () => {
        const run = await runOn(source);
        await playByKeeper(run, version);
        for (const game of verifiedIn(version)) {
          const { status, code } = await run(0, `verify ${game}`);
          expect([status, code.known], game).to.deep.equal(["match", true]);
        }
      });
    }

    it("is ended as far as it can be, and takes no expansion", async () => {
      const run = await runOn("blockHash");
      await run(1, "lottery mint 5");
      const { collected, left } = await run(0, "end --yes");
      expect(Number(collected.eth)).to.be.above(0);
      expect(left).to.eql(
        hasLeague(version) ? ["This league is of release 0.3.0, whose seasons cannot be stopped."] : [],
      );
      const file = scratchFile("more.json", { format: "fairdeck-expansion", version: 1, name: "More" });
      expect((await run(0, `expand ${file}`, 2)).error.message).to.contain("this shop is of an earlier release");
    });

    if (!hasLeague(version)) {
      it("says why its catalogue takes no lasting effect, and still takes other designs", async () => {
        const run = await runOn("blockHash");
        const setOf = (effect: string) => {
          const design = { name: effect, rarity: "rare", action: { kind: "specialOffense", effect, amount: 1 } };
          return scratchFile("set.json", { format: "fairdeck-card-set", version: 2, designs: [design] });
        };
        expect((await run(0, `catalogue add ${setOf("grow")}`, 2)).error.message).to.contain(
          'design "grow" has the effect "grow", which this catalogue of release 0.2.0 does not know',
        );
        expect((await run(0, `catalogue add ${setOf("add")}`)).added).to.have.length(1);
      });

      it("says that it has no league", async () => {
        const { error } = await (await runOn("blockHash"))(1, "league play --settle", 2);
        expect(error.message).to.contain("this deployment has no league");
      });
    }

    it("takes every command of that release, which prints each JSON field that it did", async () => {
      const today = new Set<string>();
      await tour(await runOn("blockHash", today), version);
      const released = readLines(releasedFile(version, "json-fields.txt"));
      expect(
        released
          .filter((field) => !NEW_TOURNAMENTS.test(field) && !RANKED_QUEUE.test(field))
          .filter((field) => !today.has(field) && !BY_CHANCE.test(field)),
      ).to.deep.equal([]);
    });
  });
}
