import { mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers, network } from "hardhat";
import { addressesOf, readTokenBalance } from "../../src/core/sdk";
import { FIRST_SET, InputError } from "../../src/entries/engine";
import { keeperPass } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { readArenaNeeds } from "../../src/modes/arena/sdk";
import { edited, type Path } from "../formats/pepemon/edits";
import { accountKey, connectLocally, serveChain } from "../support/chain";
import { mineUntilExpired } from "../support/entropy";
import { acceptStakedChallenge, connectToArenaOf, joinEarlierQueue, makeStakedChallenge } from "./earlier-arena";
import { redeploy } from "./releases";

type BattleProof = sdk.Proof<sdk.BattleEvidence>;
const STAKE = 7n;

/** Checks the proof with these fields of its evidence changed, and a digest to fit. */
function checkForged(proof: BattleProof, ...changes: [Path, unknown][]) {
  const evidence = changes.reduce((changed, [path, value]) => edited(changed, path, value), proof.evidence);
  return sdk.checkProof(sdk.battleChecker, { ...proof, evidence, digest: sdk.proofDigest({ ...proof, evidence }) });
}
const places = ({ differences }: { differences: sdk.Difference[] }) => differences.map(({ where }) => where);

for (const release of ["0.2.0", "0.3.0"]) {
  describe(`the arena of ${release}`, () => {
    let ann: sdk.Connection;
    let bob: sdk.Connection;
    let addresses: string[];

    before(async () => {
      await redeploy(release, "blockHash");
      [ann, bob] = [await connectToArenaOf(release, 1), await connectToArenaOf(release, 2)];
      addresses = await Promise.all([ann, bob].map(sdk.accountOf));
      for (const [i, player] of [ann, bob].entries()) {
        const starter = FIRST_SET.starters[i];
        await sdk.takeFromFaucet(player);
        await sdk.buyKit(player, starter.name);
        await sdk.createDeck(player, starter.name, starter);
      }
    });

    const todo = async (seat: number) => (await readArenaNeeds(ann, addresses[seat])).map(({ command }) => command);
    async function startRanked(): Promise<void> {
      for (const player of [ann, bob]) await joinEarlierQueue(player);
    }
    /** Ann wins, whatever the decks. */
    async function forfeit(id: number): Promise<void> {
      await mineUntilExpired((await sdk.readBattle(ann, id)).ticket);
      await sdk.settleBattle(ann, id);
    }
    async function startStaked(): Promise<void> {
      await makeStakedChallenge(ann, addresses[1], STAKE);
      await acceptStakedChallenge(bob, 1);
    }

    it("lists a place in the queue and a battle until they are done, and shows the ratings", async () => {
      await joinEarlierQueue(ann);
      expect((await sdk.readQueue(bob))[0]).to.include({ player: addresses[0], rating: 1200, missingCardId: null });
      expect(await todo(0)).to.deep.equal(["battle leave"]);
      await sdk.leaveQueue(ann);
      await expect(sdk.leaveQueue(ann)).to.be.rejectedWith("is not waiting in the queue");
      await startRanked();
      expect(await todo(1)).to.deep.equal(["battle settle 1 --wait"]);
      await forfeit(1);
      expect([await todo(0), await todo(1)]).to.deep.equal([[], []]);
      const { players } = await sdk.readLeaders(ann, 5);
      expect(players.map(({ rank, player, rating }) => [rank, player, rating])).to.deep.equal([
        [1, addresses[0], 1216],
        [2, addresses[1], 1184],
      ]);
      expect(await sdk.readLeaderboard(ann)).to.deep.equal(players);
    });

    it("takes no new stake, and the keeper returns that of an expired challenge", async () => {
      const balance = () => readTokenBalance(ann, addressesOf(ann, "pepemon").ppdex, addresses[0]);
      const before = await balance();
      await makeStakedChallenge(ann, addresses[1], STAKE);
      const challenge = await sdk.readChallenge(bob, 1);
      await expect(sdk.acceptChallenge(bob, challenge, 2)).to.be.rejectedWith(InputError, "has seen the other deck");
      expect([await todo(0), await todo(1)]).to.deep.equal([["battle withdraw 1"], []]);

      await time.increaseTo(challenge.expiresAt);
      const keeper = await connectLocally(ann.deployment, new ethers.Wallet(accountKey(3)));
      await keeperPass(keeper, { pollingMs: 5, onEvent: () => undefined });
      expect([(await sdk.readChallenge(bob, 1)).status, await balance()]).to.deep.equal(["expired", before]);
    });

    it("allows a second win only the 15 or 16 points that its history does", async () => {
      for (const id of [1, 2]) await startRanked().then(() => forfeit(id));
      const { status, proof } = await sdk.verifyBattle(ann, 2);
      expect([status, proof.evidence.rating?.change]).to.deep.equal(["match", 15]);
      const withChange = (change: number) =>
        checkForged(
          proof,
          [["rating", "change"], change],
          ...[0, 1].flatMap((seat): [Path, unknown][] => [
            [["rating", "players", seat, "battles", 1, "change"], change],
            [["rating", "players", seat, "rating"], 1200 + (seat === 0 ? 1 : -1) * (16 + change)],
          ]),
        );
      expect([14, 15, 16, 17, 18].filter((change) => withChange(change).status === "match")).to.deep.equal([15, 16]);
      expect(withChange(18).differences).to.deep.equal([
        { where: "battle 2: ratingChange", recorded: 18, replayed: "15 to 16" },
      ]);
      expect(withChange(16).trusted.join()).to.contain("only shown to lie within 15 to 16");
      expect(places(checkForged(proof, [["rating", "players", 1, "rating"], 1300]))).to.deep.equal([
        "player 1's ladder: rating",
      ]);
    });

    it("matches battles that were begun together, whoever wins", async () => {
      for (let begun = 0; begun < 5; begun++) await startRanked();
      await mine(5);
      for (const id of [2, 5, 1, 4]) await sdk.settleBattle(ann, id);
      for (const id of [1, 2, 4, 5]) expect((await sdk.verifyBattle(ann, id)).differences).to.deep.equal([]);
    });

    it("checks that both stakes went to the winner", async () => {
      await startStaked();
      await mine(5);
      const { battle, transaction } = await sdk.settleBattle(ann, 1);
      const { status, proof } = await sdk.verifyBattle(ann, 1);
      const stakes = [{ to: battle.players[battle.winner ?? 0], amount: "14", isWaiting: false }];
      expect(status).to.equal("match");
      expect(proof.evidence.payments).to.deep.include({ transaction: transaction?.hash, stakes });
      for (const [path, value, field] of [
        [["stakes", 0, "to"], ethers.ZeroAddress, "stakesPaid"],
        [["stakes", 0, "amount"], "13", "stakesPaid"],
        [["fees"], stakes, "feesPaid"],
      ] as const) {
        expect(places(checkForged(proof, [["payments", ...path], value]))).to.deep.equal([`battle 1: ${field}`]);
      }
    });

    /** Through an RPC that searches five blocks at a time, on a chain whose blocks are `blockSeconds` apart. */
    async function verifyLate(blockSeconds: number) {
      await startStaked();
      await mine(150);
      const { transaction } = await sdk.settleBattle(ann, 1);
      const node = await serveChain(async (method, params) => {
        const { fromBlock, toBlock } = (params[0] ?? {}) as Record<string, string>;
        if (method === "eth_getLogs" && Number(toBlock) - Number(fromBlock) >= 5) throw new Error("range too wide");
        const answer = await network.provider.send(method, params);
        if (method !== "eth_getBlockByNumber") return answer;
        return { ...answer, timestamp: ethers.toQuantity(Math.floor(Number(answer.number) * blockSeconds)) };
      });
      const reader = await sdk.connect({ deployment: ann.deployment, rpc: node.url });
      return { hash: transaction?.hash, found: await sdk.verifyBattle(reader, 1).finally(node.close) };
    }

    it("finds a settlement 30 seconds after its seed with blocks of 0.2 s, on a free RPC", async () => {
      const { hash, found } = await verifyLate(0.2);
      expect(found.proof.evidence.payments?.transaction).to.equal(hash);
    });

    it("says that payments are unchecked if the settlement came half an hour late, until its hash is given", async () => {
      const { hash, found } = await verifyLate(12);
      expect(found.trusted.join()).to.contain("Payments are not checked");
      expect((await sdk.verifyBattle(ann, 1, { settlement: hash })).proof.evidence.payments?.stakes).to.have.length(1);
      await expect(sdk.verifyBattle(ann, 1, { settlement: ethers.ZeroHash })).to.be.rejectedWith(
        "no settlement of battle 1",
      );
    });
  });
}
