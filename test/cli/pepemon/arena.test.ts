import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { network } from "hardhat";
import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { showTime } from "../../../src/core/formats/display";
import { FIRST_SET } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import {
  FIRST_PLAYER_ACCOUNT,
  type Game,
  openGame,
  playChallenge,
  startBattle,
  Trick,
  withCheatingArena,
} from "../../sdk/pepemon/game";
import { cliEnvironment, type LoopbackServer, serveChain } from "../../support/chain";
import { fairdeck, scratchFile, scratchFolder } from "../../support/cli";
import { mineUntilExpired, mineUntilReady } from "../../support/entropy";

describe("fairdeck: Pepemon on a chain", () => {
  let node: LoopbackServer;
  before(async () => (node = await serveChain()));
  after(() => node.close());

  /** A terminal with the key of one of Hardhat's accounts. */
  function terminal({ deployment }: Game, account?: number) {
    const env = cliEnvironment(deployment, node.url, account);
    const run = (line: string, ...more: string[]) => fairdeck([...line.split(" "), ...more], { env });
    const text = async (line: string, ...more: string[]) => {
      const { exitCode, stdout, stderr } = await run(line, ...more);
      expect(exitCode, stderr).to.equal(0);
      return stdout;
    };
    const json = async (line: string, ...more: string[]) => JSON.parse(await text(line, ...more, "--json"));
    const refusal = async (line: string, ...more: string[]) => {
      const { exitCode, stderr } = await run(line, ...more);
      expect(exitCode).to.equal(2);
      return stderr;
    };
    return { run, text, json, refusal };
  }

  async function sitDown() {
    const game = await loadFixture(openGame);
    const [ann, bob] = [0, 1].map((seat) => terminal(game, FIRST_PLAYER_ACCOUNT + seat));
    return { game, ann, bob, guest: terminal(game) };
  }

  it("shows cards, gives one away, and names it in the deck that lost it", async () => {
    const { game, ann, guest } = await sitDown();
    expect(await ann.text("cards")).to.match(/13 +0 +Belly Flop +common +legal\n +\+4 attack\. Ids: 2-14\n/);
    expect(await ann.text(`give ${game.bob.address} 5`)).to.include("Your deck 1, Wildfire, lacks a card");
    expect(await guest.text(`cards ${game.bob.address}`)).to.match(
      /holds 42 cards[^]*Belly Flop +common +legal\n.* Ids: 5, 80-82\n/,
    );
    expect(await ann.text("deck list")).to.include("has lost card 5 (Belly Flop)");
    expect(await ann.refusal(`battle challenge ${game.bob.address}`)).to.include("deck 1 has lost card 5 (Belly Flop)");
  });

  it("makes, edits, exports, renames and deletes decks", async () => {
    const { game, ann, guest } = await sitDown();
    await sdk.buyKit(game.ann.chain, "Bulwark", "ppdex");
    const file = scratchFile("Hot Wall.txt", `${await guest.text("deck export 1")}\n5x lily pad`);
    expect(await ann.json("deck create", file)).to.include({ deckId: 4, name: "Hot Wall" });
    expect((await guest.json("deck show 4")).cards).to.have.length(45);
    expect(await ann.refusal(`battle challenge ${game.bob.address}`)).to.include(
      'which deck? Give its id with --deck: 1 for "Wildfire", 4 for "Hot Wall"',
    );

    expect(await ann.text("deck edit", "hot wall", "bulwark")).to.equal("Deck 4 is now version 5.\n");
    expect(await guest.text("deck show 4")).to.include("Mossback");
    expect((await guest.json("deck export version:4")).pepemon).to.equal("Cinderhop");
    await ann.text(`deck edit 4 --cards ${game.ann.cardIds.join(" ")}`);
    await ann.text("deck rename 4 wildfire");
    expect(await ann.refusal("deck delete Wildfire")).to.include("which deck?");
    await ann.text("deck delete 1");
    expect((await ann.json("deck list")).decks).to.deep.equal([
      { id: 4, owner: game.ann.address, name: "wildfire", versionId: 6, missingCardId: null, legal: true },
    ]);
    expect(await ann.refusal("deck create")).to.include("or else --cards");
    expect(await terminal(game, 0).refusal(`battle challenge ${game.bob.address}`)).to.include("you have no deck yet");
  });

  it("simulates decks on chain exactly as their lists", async () => {
    const { guest } = await sitDown();
    const offline = await guest.json("battle simulate Wildfire Bulwark --battles 40");
    expect(await guest.json("battle simulate 1 version:2 --battles 40")).to.deep.equal(offline);
    expect(await guest.text("battle simulate 1 Bulwark --battles 40")).to.match(/^Wildfire beats Bulwark in \d/);
  });

  it("adds designs as the owner only", async () => {
    const { game, ann, guest } = await sitDown();
    const design = { name: "Newt", rarity: "rare", action: { kind: "defense", amount: 6 } };
    const file = scratchFile("set.json", { format: "fairdeck-card-set", version: 1, designs: [design] });
    expect(await ann.refusal("catalogue add", file)).to.include("is not the owner");
    expect(await terminal(game, 0).text("catalogue add", file)).to.include(
      `design ${FIRST_SET.designs.length + 1}: Newt`,
    );
    expect((await guest.json("catalogue list --on-chain")).designs.at(-1)).to.deep.include(design);
  });

  it("goes from a challenge to a result, a replay and a proof", async () => {
    const { game, ann, bob, guest } = await sitDown();
    await ann.text(`battle challenge ${game.bob.address}`);
    expect(await bob.text("todo")).to.include("fairdeck battle accept 1");
    expect(await bob.text("battle accept 1")).to.include("you lose it if nobody settles it in time");
    expect(await ann.text("battle settle")).to.equal("Battle 1 waits for its seed.\n");
    await mineUntilReady((await sdk.readBattle(game.keeper, 1)).ticket);
    const [{ winner, players, turns }] = (await ann.json("battle settle --wait")).battles;
    const result = `Battle 1: ${players[winner]} beat ${players[1 - winner]} in ${turns} turns.`;

    expect(await guest.text("battle replay 1"))
      .to.include("Cinderhop is faster")
      .and.include(`${["Cinderhop", "Mossback"][winner]} wins after ${turns} turns`)
      .and.include(`The arena's record agrees. ${result}`);
    expect(await guest.text(`battle history ${players[winner]}`)).to.match(/won in \d+ turns/);
    expect(await guest.text(`battle history ${players[1 - winner]}`)).to.match(/lost in \d+ turns/);

    const file = path.join(scratchFolder(), "proof.json");
    expect(await guest.text("verify battle 1 --save", file)).to.include("Battle 1 matches its replay.");
    expect(sdk.checkProof(sdk.battleChecker, sdk.readFormat(sdk.proofFormat, readFileSync(file))).status).to.equal(
      "match",
    );
  });

  it("saves a proof over a proof or an empty file, and over nothing else", async () => {
    const { game, guest } = await sitDown();
    await playChallenge(game);
    const proof = scratchFile("proof.json", "");
    const link = path.join(scratchFolder(), "link.json");
    symlinkSync(proof, link);
    for (const file of [proof, link]) await guest.text("verify battle 1 --save", file);
    expect(lstatSync(link).isSymbolicLink()).to.equal(true);
    expect(await guest.text("verify file", link)).to.include("Battle 1 matches");

    const record = scratchFile("deployment.json", game.deployment);
    for (const file of [record, scratchFolder()]) {
      expect(await guest.refusal("verify battle 1 --save", file)).to.include(`${file} exists and is not a proof`);
    }
    expect(JSON.parse(readFileSync(record, "utf8"))).to.deep.equal(game.deployment);
  });

  it("says that a battle has started, and must be settled, when --settle fails", async () => {
    const { game, ann } = await sitDown();
    await ann.text(`battle challenge ${game.bob.address}`);
    const { selector } = sdk.entropyContract(game.keeper).interface.getFunction("status");
    const failing = await serveChain(async (method, params) => {
      if (JSON.stringify(params).includes(`"${selector}`)) throw new Error("no backend");
      return network.provider.send(method, params);
    });
    const env = cliEnvironment(game.deployment, failing.url, FIRST_PLAYER_ACCOUNT + 1);
    const { exitCode, stderr } = await fairdeck(["battle", "accept", "1", "--settle"], { env });
    failing.close();
    expect(stderr).to.match(/Battle 1 has started\. .* fairdeck battle settle 1 --wait\n.*no backend/);
    expect(exitCode).to.equal(2);
  });

  it("goes on waiting when a keeper's unmined transaction makes the node call a battle settled", async () => {
    const { game } = await sitDown();
    await mineUntilReady((await startBattle(game.ann, game.bob)).ticket);
    const refusals = [sdk.arenaContract(game.keeper).interface.encodeErrorResult("BattleAlreadySettled", [1])];
    const ahead = await serveChain(async (method, params) => {
      const data = method === "eth_estimateGas" ? refusals.pop() : undefined;
      if (data !== undefined) throw Object.assign(new Error("execution reverted"), { code: 3, data });
      return network.provider.send(method, params);
    });
    const env = cliEnvironment(game.deployment, ahead.url, FIRST_PLAYER_ACCOUNT + 1);
    const { stdout } = await fairdeck(["battle", "settle", "--wait"], { env });
    ahead.close();
    expect(refusals).to.deep.equal([]);
    expect(stdout).to.match(/^Battle 1: 0x\w+ beat 0x\w+ in \d+ turns/);
  });

  it("says until when a challenge is open, if it is expired too early", async () => {
    const { game, ann } = await sitDown();
    const { expiresAt } = await ann.json(`battle challenge ${game.bob.address}`);
    expect(await ann.refusal("battle expire 1")).to.include(`it is open until ${showTime(expiresAt)}`);
  });

  it("says what to run in place of the queue and of a stake, and sends nothing", async () => {
    const { game, ann } = await sitDown();
    const before = await time.latestBlock();
    expect(await ann.refusal("battle join --deck 1 --settle")).to.include("`fairdeck league play`");
    for (const line of [`challenge ${game.bob.address}`, "accept 1"]) {
      expect(await ann.refusal(`battle ${line} --stake 0.1`)).to.include("`fairdeck tournament duel`");
    }
    for (const line of ["queue", "leave", "record", "leaderboard"]) {
      expect(await ann.refusal(`battle ${line}`)).to.include("this arena has no ranked queue and no ratings");
    }
    expect(await time.latestBlock()).to.equal(before);
  });

  it("prints the command that accepts a challenge", async () => {
    const { game, ann, bob } = await sitDown();
    const invitation = await ann.text(`battle challenge ${game.bob.address} --stake 0`);
    expect(await bob.text("battle challenges")).to.match(/1 +from 0x\w+ +version:1 +open until/);

    // The command waits for blocks, which Hardhat mines only when told.
    const miner = setInterval(() => void time.increase(1), 100);
    const accepting = bob.json(invitation.split("fairdeck ")[1].trim(), "--settle");
    const { battle } = await accepting.finally(() => clearInterval(miner));
    expect(battle).to.include({ status: "fought", stake: "0", challengeId: 1 });
    expect(await ann.text("battle challenges --all")).to.include("battle 1");
  });

  it("closes challenges without a battle", async () => {
    const { game, ann, bob } = await sitDown();
    for (let count = 0; count < 3; count++)
      await sdk.makeChallenge(game.ann.chain, { opponent: game.bob.address, deckId: 1 });
    await bob.text("battle decline 1");
    await ann.text("battle withdraw 2");
    await time.increase(time.duration.days(2));
    expect(await ann.text("battle challenges")).to.include("out of time");
    await bob.text("battle expire 3");
    expect(await ann.text("battle challenges")).to.include("has no open challenge");
    expect(await ann.text("battle claim")).to.include("owes you nothing");
  });

  it("tells a forfeit as one", async () => {
    const { game, ann, guest } = await sitDown();
    await mineUntilExpired((await startBattle(game.ann, game.bob)).ticket);
    expect(await guest.refusal("verify battle 1")).to.include("cannot check: battle 1 is not settled yet");
    expect(await ann.text("battle settle 1")).to.include(`${game.ann.address} beat ${game.bob.address} by forfeit`);
    expect(await guest.text("verify battle 1"))
      .to.include("lost without a fight")
      .and.include("matches");
  });

  it("exits with 1, and says where, when the arena cheats", async () => {
    const game = await withCheatingArena(await loadFixture(openGame), Trick.CrownTheLoser);
    const { winner, players } = await playChallenge(game);
    const verified = await terminal(game).run("verify battle 1");
    expect(verified.exitCode).to.equal(1);
    expect(verified.stdout).to.include(`battle 1: winner: recorded ${winner}, replayed ${1 - Number(winner)}`);

    const replayed = await terminal(game).run("battle replay 1");
    expect(replayed.exitCode).to.equal(1);
    expect(replayed.stdout).to.include(`DIFFERS from this replay. Battle 1: ${players[Number(winner)]} beat`);
  });

  it("lets no name from the chain put a control code or a line on the terminal", async () => {
    const { game, ann } = await sitDown();
    const name = "\u001b[2J\u009b\u202e\r\n9 Lily Pad\u0007";
    await sdk.renameDeck(game.ann.chain, 1, name);
    await game.contracts.catalogue.addDesigns([sdk.designToStruct({ ...FIRST_SET.designs[0], name })]);
    const commands = [
      "deck list",
      "deck show 1",
      "deck export 1",
      "battle simulate 1 2 --battles 2",
      "catalogue list --on-chain",
    ];
    for (const line of commands) {
      expect(await ann.text(line), line)
        .to.include("\\u001b[2J")
        .and.not.match(/[^\n -~]|^9 Lily/m);
    }
    expect(await ann.refusal("deck delete nothing")).not.to.match(/[^\n -~]/);
    expect(await ann.text("deck list --json")).not.to.match(/[^\n -~]/);
    expect((await ann.json("deck list")).decks[0].name).to.equal(name);
  });
});
