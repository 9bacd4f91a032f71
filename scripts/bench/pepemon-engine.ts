import { network } from "hardhat";
import { simulateBattles } from "../../src/entries/engine";
import { cardTable, packPepemon } from "../../src/modes/pepemon/engine/lab/card-table";
import { FastBattle } from "../../src/modes/pepemon/engine/lab/fast-battle";
import { REFERENCE_DUEL } from "../../test/support/pepemon-fighters";
import type { Measurement } from "./measure";
import { enter, seedNewestBattle, withDuel } from "./pepemon-duel";

const ENGINE_BATTLES = 10_000;
const FAST_BATTLES = 300_000;
const CHAIN_BATTLES = 200;

/** By processor time, which other work on the machine disturbs less than the clock. */
async function perSecond(count: number, work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return count / ((user + system) / 1e6);
}

function chainRate(turns: number): Promise<number> {
  return withDuel(REFERENCE_DUEL, async (duel) => {
    for (const seat of [0, 1]) await enter(duel, seat);
    const call = await duel.game.arena.settle.populateTransaction(await seedNewestBattle(duel, turns));
    return perSecond(CHAIN_BATTLES, async () => {
      for (let i = 0; i < CHAIN_BATTLES; i++) await network.provider.send("eth_call", [call, "latest"]);
    });
  });
}

function playFast(): void {
  const [{ deck }] = REFERENCE_DUEL;
  const [a, b] = REFERENCE_DUEL.map(({ pepemon }) => ({
    pepemon: packPepemon(pepemon),
    cards: Int32Array.from(deck.keys()),
  }));
  const battle = new FastBattle(cardTable(deck));
  for (let seed = 0; seed < FAST_BATTLES; seed++) battle.play(a, b, seed);
}

/** The chain plays a reference duel of the engine's mean length. */
export async function benchPepemonEngine(): Promise<Measurement[]> {
  const simulate = (battles: number) => simulateBattles(...REFERENCE_DUEL, { battles });
  const chain = await chainRate(Math.round(simulate(1000).meanTurns));
  const engine = await perSecond(ENGINE_BATTLES, () => simulate(ENGINE_BATTLES));
  const note = `${Math.round(engine)} duels a second, against ${Math.round(chain)} by eth_call`;
  const fast = await perSecond(FAST_BATTLES, playFast);
  return [
    { kind: "engine", key: "battleSpeedup", ratio: engine / chain, note },
    {
      kind: "engine",
      key: "simulatorSpeedup",
      ratio: fast / engine,
      note: `${Math.round(fast)} duels a second on one core`,
    },
  ];
}
