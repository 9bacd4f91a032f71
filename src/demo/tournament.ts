import { id as hashText, toQuantity, Wallet, WeiPerEther } from "ethers";
import { type Connection, withSigner } from "../core/sdk";
import { FORMATS, otherSeat } from "../modes/pepemon/engine";
import { readEconomyTokens, takeFromFaucet } from "../modes/pepemon/sdk";
import { showScore, tournamentStory } from "../modes/tournaments/cli/story";
import {
  createTournament,
  enterTournament,
  openUnlockedEntries,
  settleTournament,
  verifyTournament,
} from "../modes/tournaments/sdk";
import type { Act, Stage } from "./stage";

const PLACES = 8;
const STANDARD = 1;
/** Enough for an approval and an entry from each player, at a block a second. */
const ENTRY_SECONDS = 30;

async function newPlayer({ reader }: Stage, index: number): Promise<Connection> {
  const wallet = new Wallet(hashText(`fairdeck/demo/player/${index}`));
  await reader.provider.send("anvil_setBalance", [wallet.address, toQuantity(WeiPerEther)]);
  return withSigner(reader, wallet);
}

/** Eight players who own no cards seal their decks and go offline. A keeper opens the decks and plays the bracket. */
export async function playTournament(stage: Stage): Promise<Act> {
  const { verbose, step, amount, verdict } = stage.narrator;
  const { starters } = FORMATS.standard;
  const { ppdex } = await readEconomyTokens(stage.reader);
  const stake = 10n * 10n ** BigInt(ppdex.decimals);
  const players = await Promise.all(Array.from({ length: PLACES }, (_, index) => newPlayer(stage, index)));

  step("Playing a tournament of eight");
  const starterOf = (entry: number) => starters[entry % starters.length];
  for (const player of players) await takeFromFaucet(player);

  step("Entering with sealed decks");
  // The clock then goes by blocks, so that entry does not close on a slow machine.
  await stage.reader.provider.send("anvil_setBlockTimestampInterval", [1]);
  const terms = { formatId: STANDARD, places: PLACES, stake, shares: [6000, 2500, 1500] };
  const { tournamentId: id } = await createTournament(players[0], { ...terms, entrySeconds: ENTRY_SECONDS });
  let unlocksAt = 0;
  for (const [entry, player] of players.entries()) {
    unlocksAt = Number((await enterTournament(player, id, starterOf(entry), { stake })).unlocksAt);
  }
  await stage.reader.provider.send("anvil_removeBlockTimestampInterval", []);

  step("Opening the decks, and playing the bracket");
  await stage.skipTo(unlocksAt);
  await openUnlockedEntries(stage.as("keeper"), id);
  const { tournament } = await settleTournament(stage.as("keeper"), id);
  await stage.passTicket(Number(tournament.ticket));
  await settleTournament(stage.as("keeper"), id);

  const verification = await verifyTournament(stage.reader, id);
  const { trace, payouts } = verification.replay;
  const briefly = (trace?.matches.slice(-1) ?? []).map((final) => {
    const [champion, runnerUp] = [final.entries[final.winner], final.entries[otherSeat(final.winner)]];
    const prize = amount(BigInt(payouts[champion]), ppdex);
    return `${starterOf(champion).name} beats ${starterOf(runnerUp).name} ${showScore(final)} in the final, and is paid ${prize}.`;
  });
  return {
    lines: [
      `Eight players stake ${amount(stake, ppdex)} each on sealed decks, and go offline. A keeper opens the decks, and a seed draws the bracket.`,
      ...(verbose ? tournamentStory(verification) : briefly),
      ...verdict(verification),
    ],
    checks: [{ name: `tournament-${id}`, verification }],
  };
}
