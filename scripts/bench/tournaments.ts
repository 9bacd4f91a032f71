import { setBalance } from "@nomicfoundation/hardhat-network-helpers";
import { getBytes, WeiPerEther } from "ethers";
import { ethers } from "hardhat";
import { playTournament } from "../../src/entries/engine";
import { deployEntropy } from "../../test/support/entropy";
import { addFighter } from "../../test/support/pepemon";
import { REFERENCE_DUEL } from "../../test/support/pepemon-fighters";
import { seeded } from "../../test/support/seeded";
import { create, deployVenue, enter, type Entrant, equip, open, passTo, Phase } from "../../test/support/tournaments";
import { andUndo } from "../../test/support/undo";
import { keepFixedSeed } from "./economy";
import { gasOf, type Measurement } from "./measure";

/** As the SDK and the keeper send them. */
const GAMES_PER_BATCH = 64;
/** As long as the SDK's, and with no zero byte. */
const ENVELOPE = `0x${"ab".repeat(259)}`;

async function seatPlayers(count: number) {
  const entropy = await deployEntropy();
  const venue = await deployVenue(entropy);
  const designs = [await addFighter(venue, REFERENCE_DUEL[0]), await addFighter(venue, REFERENCE_DUEL[1])];
  const random = seeded("bench/tournament");
  const players: Entrant[] = [];
  for (let index = 0; index < count; index++) {
    const signer = await ethers.getImpersonatedSigner(random.hash().slice(0, 42));
    await setBalance(signer.address, 100n * WeiPerEther);
    players.push(await equip(venue, signer, designs[index % 2]));
  }
  return { venue, entropy, players };
}

/** Plays a full tournament with one game to a match, and holds its result to the engine's. */
async function play({ venue, entropy, players }: Awaited<ReturnType<typeof seatPlayers>>, places: number) {
  const { tournaments } = venue;
  const id = await create(venue, { places, games: 1 });
  const [first, ...others] = players.slice(0, places);
  await enter(venue, id, first);
  const entry = await gasOf(enter(venue, id, others[0], undefined, ENVELOPE));
  for (const player of others.slice(1)) await enter(venue, id, player);
  await passTo(venue, id, "entry");
  await open(venue, id, 0, first);
  const opening = await gasOf(open(venue, id, 1, others[0]));
  for (const [index, player] of others.slice(1).entries()) await open(venue, id, index + 2, player);

  const batches: number[] = [];
  const { ticket } = await tournaments.tournament(id);
  await keepFixedSeed(await ethers.getContractAt("IEntropy", await entropy.getAddress()), ticket);
  for (let played = 0; played < places - 1; played += GAMES_PER_BATCH)
    batches.push(await gasOf(tournaments.settle(id, GAMES_PER_BATCH)));

  const origin = {
    chainId: 31_337,
    contract: await tournaments.getAddress(),
    id,
    seed: await entropy.keptSeed(ticket),
  };
  const trace = playTournament(
    players.slice(0, places).map((_, index) => REFERENCE_DUEL[index % 2]),
    1,
    origin,
  );
  const { phase, results } = await tournaments.tournament(id);
  const agrees =
    trace.matches.every((match) => Number((results >> BigInt(match.id)) & 1n) === match.winner) &&
    getBytes(await tournaments.seating(id)).join() === trace.seating.join();
  if (phase !== Phase.Finished || !agrees) throw new Error(`the tournament of ${places} did not end as in the engine`);
  return { entry, opening, batches, total: batches.reduce((sum, gas) => sum + gas) };
}

/** Every transaction is under the cap of the rules in force, or it would not be mined. */
export async function benchTournaments(): Promise<Measurement[]> {
  const seated = await seatPlayers(256);
  const usual = await andUndo(() => play(seated, 64));
  const largest = await play(seated, 256);
  const journey = (key: string, label: string, gas: number): Measurement => ({ kind: "journey", key, label, gas });
  return [
    {
      kind: "budget",
      key: "tournamentPerGame",
      gas: Math.round(usual.total / 63),
      newSlots: 0,
      note: "prizes included",
    },
    journey("tournamentEntry", "Enter a first tournament, with a stake and a timelock", usual.entry),
    journey("tournamentOpening", "Open that entry", usual.opening),
    journey("tournament256", `Settle 256 places, in ${largest.batches.length} transactions`, largest.total),
    journey("tournament256Batch", "The dearest of those", Math.max(...largest.batches)),
  ];
}
