import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import * as sdk from "../../../src/entries/sdk";
import { Quirk } from "../../contracts/pepemon/table";
import { deployEntropy, mineUntilReady } from "../../support/entropy";
import { begun, connectTo, create, deployVenue, enter, equipAll, open, passTo } from "../../support/tournaments";

async function deployed() {
  const table = await equipAll(await deployVenue(await deployEntropy()), 3);
  const connection = await connectTo(table, table.keeper);
  const needs = () => sdk.readTournamentNeeds(connection, table.players[0].address);
  return { ...table, connection, commands: async () => (await needs()).map(({ command }) => command), needs };
}

describe("what a player's tournaments need", () => {
  it("is listed until it is done: an invitation, a deck to open, the games, and a prize", async () => {
    const table = await loadFixture(deployed);
    const { commands, token, tournaments } = table;
    const [ann, bob] = table.players;
    const id = await create(table, { places: 2, stake: 1000n, shares: [5000, 5000, 0, 0] }, [ann.address, bob.address]);
    const { closesAt, openingSeconds } = await sdk.readTournament(table.connection, id);
    expect((await table.needs())[0]).to.include({ kind: "invitation", deadline: closesAt, route: "tournaments/1" });
    await enter(table, id, ann);
    expect(await commands()).to.deep.equal([]);
    await enter(table, id, bob);
    expect((await table.needs())[0]).to.include({ command: "tournament open 1", deadline: closesAt + openingSeconds });
    await open(table, id, 0, ann);
    expect(await commands()).to.deep.equal([]);
    await open(table, id, 1, bob);
    expect(await commands()).to.deep.equal(["tournament settle 1 --wait"]);
    await mineUntilReady((await tournaments.tournament(id)).ticket);
    await token.setQuirk(Quirk.ReturnsFalse);
    await tournaments.settle(id, 3);
    expect(await commands()).to.deep.equal(["tournament claim"]);
    await token.setQuirk(Quirk.None);
    await tournaments.connect(ann.signer).claimStakes(ann.address);
    expect(await commands()).to.deep.equal([]);
  });

  it("has the decks of nine tournaments at once", async () => {
    const table = await loadFixture(deployed);
    for (let made = 0; made < 9; made++) {
      const id = await create(table);
      for (const player of table.players.slice(0, 2)) await enter(table, id, player);
    }
    await passTo(table, 9, "entry");
    expect(await table.commands()).to.deep.equal([1, 2, 3, 4, 5, 6, 7, 8, 9].map((id) => `tournament open ${id}`));
  });

  it("takes no more calls after finished tournaments and those of others, and nor does an idle keeper", async () => {
    const table = await loadFixture(deployed);
    const { runner } = table.connection;
    async function callsOf(read: (connection: sdk.Connection) => Promise<unknown>): Promise<number> {
      let calls = 0;
      await read({
        ...table.connection,
        runner: { ...runner, call: (request) => (calls++, runner.call?.(request) as never) },
      });
      return calls;
    }
    const needs = (connection: sdk.Connection) => sdk.readTournamentNeeds(connection, table.players[0].address);
    await table.needs();
    const before = [await callsOf(needs), await callsOf(sdk.readLiveTournaments)];
    for (let made = 0; made < 3; made++) await begun(table, table.players.slice(0, 1));
    expect(await sdk.readLiveTournaments(table.connection)).to.deep.equal([]);
    await begun(table, table.players.slice(1));
    expect([await callsOf(needs), await callsOf(sdk.readLiveTournaments)]).to.deep.equal(before);
  });
});
