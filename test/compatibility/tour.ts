// Plays every command once on a deployment, so that what a release printed can be compared with what is printed today.
import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import path from "node:path";
import { type DemmortalCard, FIRST_SET, nextGuild, UPGRADE_POTL } from "../../src/entries/engine";
import type { CodeCheck } from "../../src/entries/sdk";
import { accountKey } from "../support/chain";
import { type CliRun, type CliSetup, scratchFile, scratchFolder } from "../support/cli";
import { mineUntilExpired } from "../support/entropy";
import { repeatUntil } from "../support/search";
import { TOY_SET } from "../support/toy-set";
import { andUndo } from "../support/undo";
import battles from "../vectors/battles.json";
import walks from "../vectors/walks.json";
import { connectToArenaOf, hasRankedQueue, joinEarlierQueue } from "./earlier-arena";
import { connectToEarlier, createEarlierDuel, enterEarlierDuel } from "./earlier-entry";
import { fieldsOf } from "./json-fields";
import { WETH } from "./releases";

const [HOUR, DAY] = [3600, 86_400];
const [OWNER, ANN, BOB, KEEPER] = [0, 1, 2, 3];
/** Release 0.3.0 brought the league, the tournaments and the formats. */
export const hasLeague = (release: string) => release !== "0.2.0";

/** The games that `playByKeeper` plays on a deployment of this release. */
export const verifiedIn = (release: string) => [
  ...["draw 1", "season", "battle 1", "pack 1"],
  ...(hasLeague(release) ? ["league 1", "league-season 1", "tournament 1"] : []),
];

export type Fairdeck = (args: string[], setup: CliSetup) => Promise<CliRun>;
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each command prints its own kind of JSON
export type Run = (account: number, line: string, exitCode?: number) => Promise<any>;

/** Runs command lines with `--json`, and adds the fields that they print to `fields`. */
export function recordingRun(
  fairdeck: Fairdeck,
  env: Record<string, string>,
  fields = new Set<string>(),
  isUnverified = false,
): Run {
  return async (account, line, expectedCode = 0) => {
    const setup = { env: { ...env, FAIRDECK_PRIVATE_KEY: accountKey(account) }, isUnverified };
    const { exitCode, stdout, stderr } = await fairdeck([...line.split(" "), "--json"], setup);
    expect(exitCode, `${line}\n${stdout}${stderr}`).to.equal(expectedCode);
    const command = `${/^[a-z-]+( [a-z][a-z-]*(?= |$))*/.exec(line)?.[0]}${expectedCode === 0 ? "" : ", failing"}`;
    // The keeper prints one object on each line.
    const printed = stdout.split(/^(?=\{)/m).map((text) => JSON.parse(text));
    for (const json of printed) for (const field of fieldsOf(json)) fields.add(`${command}: ${field}`);
    return printed.at(-1);
  };
}

/** Long enough for a seed of either source. */
async function awaitSeeds(): Promise<void> {
  for (let block = 0; block < 3; block++) await time.increase(5);
}

async function keep(run: Run): Promise<void> {
  await run(KEEPER, "keeper --once");
  await awaitSeeds();
  await run(KEEPER, "keeper --once");
}

async function equipPlayers(run: Run): Promise<void> {
  for (const [player, starter] of [[ANN, "Wildfire"] as const, [BOB, "Bulwark"] as const]) {
    await run(player, "faucet");
    await run(player, `shop buy kit ${starter}`);
    await run(player, `deck create ${starter}`);
  }
}

/** Leaves the first tournament with both decks open. */
async function openDuel(run: Run, release: string): Promise<void> {
  const signers = await ethers.getSigners();
  if (release === "0.3.0") {
    await enterEarlierDuel(signers[ANN], signers[BOB]);
  } else {
    await run(ANN, `tournament duel ${signers[BOB].address} Wildfire --format open --stake 1 --open-alone`);
    await run(BOB, "tournament enter 1 Bulwark --stake 1 --open-alone");
  }
  await time.increase(HOUR);
  for (const player of [ANN, BOB]) await run(player, "tournament open 1");
}

/** Players enter each game, and the keeper does all the rest. */
export async function playByKeeper(run: Run, release: string): Promise<void> {
  await run(ANN, "lottery mint 12");
  await time.increase(DAY);
  await keep(run);
  await equipPlayers(run);
  await startBattle(run, release);
  await run(ANN, "shop buy pack");
  if (hasLeague(release)) {
    await run(ANN, "league play");
    await openDuel(run, release);
  }
  await keep(run);
}

async function tourUpgrade(run: Run): Promise<void> {
  type Token = { id: number; potl: number; card: DemmortalCard };
  let card: Token | undefined;
  async function canUpgrade() {
    const cards: Token[] = (await run(ANN, "lottery cards")).cards;
    card = cards.find(({ potl, card }) => potl >= UPGRADE_POTL && nextGuild(card.guild));
    return card !== undefined;
  }
  await repeatUntil("a card that can upgrade", canUpgrade, () => time.increase(DAY).then(() => keep(run)), 60);
  await run(ANN, `lottery upgrade ${card?.id} --yes`);
}

async function tourLottery(run: Run, [, ann, bob]: string[], lottery: string): Promise<void> {
  // So many that some are Smiths.
  await run(ANN, "lottery mint 400");
  const weth = await ethers.getContractAt("StipendWeth", WETH);
  await weth.deposit({ value: 5 });
  await weth.transfer(lottery, 5);
  for (const line of ["sale", "withdraw", "donate 1", "treasury", "unwrap"]) await run(OWNER, `lottery ${line}`);
  await time.increase(DAY);
  await run(ANN, "lottery commit-reveal");
  await awaitSeeds();
  for (const line of ["keep-seed", "reveal", "next", "commit", "next"]) await run(ANN, `lottery ${line}`);
  await awaitSeeds();
  for (const line of ["settle", "draws", "prizes", "claim", "card 1"]) await run(ANN, `lottery ${line}`);
  await run(ANN, `lottery odds --draws 200 --card 1 --address ${ann}`);
  await time.increase(DAY);
  await keep(run);
  await run(BOB, `lottery push ${ann}`);
  await time.increase(DAY);
  await mineUntilExpired((await run(ANN, "lottery commit")).ticket);
  await run(ANN, "lottery void");

  for (const name of ["Embers", "Ashes"]) await run(OWNER, `lottery drop open ${name}`);
  for (const line of [`drop list ${ann}`, "drop claim 1"]) await run(ANN, `lottery ${line}`);
  await run(OWNER, "lottery drop airdrop 2");
  for (const line of [`transfer 2 ${bob}`, "burn 3 --yes"]) await run(ANN, `lottery ${line}`);
}

async function tourEconomy(run: Run): Promise<void> {
  for (const line of ["farm stake 10", "farm status", "farm harvest", "farm unstake 5", "balance", "shop list"]) {
    await run(ANN, line);
  }
  await run(OWNER, "shop add-kit Second Chorus");
  await run(ANN, "shop buy pack 2");
  await awaitSeeds();
  for (const line of ["shop open", "shop packs", "cards"]) await run(ANN, line);
  const design = { name: "Newt", rarity: "rare", action: { kind: "defense", amount: 6 } };
  const set = scratchFile("set.json", { format: "fairdeck-card-set", version: 1, designs: [design] });
  await run(OWNER, `catalogue add ${set}`);
  await run(ANN, "catalogue list --on-chain");
}

/** Starts battle 1, from the ranked queue where the release has one. */
async function startBattle(run: Run, release: string): Promise<void> {
  if (hasRankedQueue(release)) {
    for (const player of [ANN, BOB]) await joinEarlierQueue(await connectToArenaOf(release, player));
  } else {
    await run(ANN, `battle challenge ${(await ethers.getSigners())[BOB].address}`);
    await run(BOB, "battle accept 1");
  }
}

async function tourArena(run: Run, [, ann, bob]: string[], release: string): Promise<void> {
  const ladderExitCode = hasRankedQueue(release) ? 0 : 2;
  await run(ANN, "battle join", 2);
  if (hasRankedQueue(release)) await joinEarlierQueue(await connectToArenaOf(release, ANN));
  for (const line of ["queue", "leave"]) await run(ANN, `battle ${line}`, ladderExitCode);
  if (hasRankedQueue(release)) await startBattle(run, release);
  for (let made = 0; made < 4; made++) await run(ANN, `battle challenge ${bob}`);
  for (const line of ["challenges", "accept 1", "decline 2"]) await run(BOB, `battle ${line}`);
  await awaitSeeds();
  for (const line of ["withdraw 3", "settle", "claim", "replay 1", "history"]) await run(ANN, `battle ${line}`);
  for (const line of ["record", "leaderboard"]) await run(ANN, `battle ${line}`, ladderExitCode);
  await time.increase(DAY);
  await run(BOB, "battle expire 4");

  for (const line of ["list", "show 1", "edit 1 Wildfire", "rename 1 Mine", "export 1"]) await run(ANN, `deck ${line}`);
  await run(ANN, `give ${bob} 1`);
  await run(ANN, "deck delete 1");
  for (const line of ["show", `offer ${ann}`]) await run(OWNER, `ownership ${line}`);
  await run(ANN, "ownership accept");
}

async function tourTournaments(run: Run, release: string): Promise<void> {
  await openDuel(run, release);
  await run(ANN, "tournament settle 1");
  await awaitSeeds();
  for (const line of ["settle 1", "follow 1", "replay 1", "claim"]) await run(ANN, `tournament ${line}`);
  if (release === "0.3.0")
    await createEarlierDuel(await connectToEarlier(), (await ethers.getSigners())[BOB].address, 0n);
  else await run(ANN, "tournament create --places 4");
  await run(ANN, "tournament list");
}

async function tourLeague(run: Run): Promise<void> {
  for (const line of ["fund 1", "play"]) await run(ANN, `league ${line}`);
  await awaitSeeds();
  for (const line of ["settle", "replay 1", "history", "season", "standings", "house"]) {
    await run(ANN, `league ${line}`);
  }
  await run(OWNER, "league new-season --days 7 --yes");
  await time.increase(28 * DAY);
  for (const line of ["close", "claim"]) await run(ANN, `league ${line}`);
}

/** The other commands that came with the league. */
async function tourFormatsAndTools(run: Run): Promise<void> {
  const set = (content: object) => scratchFile("set.json", { format: "fairdeck-card-set", version: 2, ...content });
  const lines = [
    `format add Few ${set({ designs: FIRST_SET.designs })}`,
    ...["format list --on-chain", "format show Standard --on-chain", "format export standard"],
    ...["deck check Wildfire --format open", "deck coach Wildfire --format open"],
    `battle metagame --set ${set(TOY_SET)} --rounds 1`,
    ...["lottery may-mint", "lottery pieces", "lottery royalty --percent 2", "shop claim", "status", "schema"],
    `init ${path.join(scratchFolder(), "fairdeck.json")}`,
  ];
  for (const line of lines) await run(OWNER, line);
}

async function tourWithoutDeployment(run: Run): Promise<void> {
  const lines = [
    `lottery walk ${scratchFile("walk.json", walks[0].scenario)}`,
    `battle play ${scratchFile("battle.json", battles[0].scenario)}`,
    "battle simulate Wildfire Bulwark --battles 10",
    "battle balance --battles 5",
    "deck starters",
    "deploy local --dry-run",
    `deploy local --out ${path.join(scratchFolder(), "deployment.json")}`,
    "demo",
  ];
  for (const line of lines) await run(OWNER, line);
}

/** Needs a new deployment of both games on block hashes. */
export async function tour(run: Run, release: string): Promise<void> {
  const addresses = (await ethers.getSigners()).map(({ address }) => address);
  const lottery = await andUndo(async () => {
    await playByKeeper(run, release);
    const proof = path.join(scratchFolder(), "proof.json");
    for (const game of verifiedIn(release)) {
      await run(BOB, `verify ${game} --save ${proof}`);
      await run(BOB, `verify file ${proof}`);
    }
    await run(BOB, "verify draw 1 --card 1 --whole-deck");
    await run(BOB, "verify draw 9", 2);
    await tourUpgrade(run);
    const { contracts } = (await run(BOB, "verify draw 1")).code as CodeCheck;
    return String(contracts.find(({ name }) => name === "Lottery")?.address);
  });
  if (hasLeague(release)) {
    await andUndo(async () => {
      await tourFormatsAndTools(run);
      await equipPlayers(run);
      await tourTournaments(run, release);
      await tourLeague(run);
    });
  }
  await tourLottery(run, addresses, lottery);
  await equipPlayers(run);
  await tourEconomy(run);
  await tourArena(run, addresses, release);
  await tourWithoutDeployment(run);
}
