import { network } from "hardhat";
import { simulateBattles } from "../../src/entries/engine";
import { cardTable, packPepemon } from "../../src/modes/pepemon/engine/lab/card-table";
import { FastBattle } from "../../src/modes/pepemon/engine/lab/fast-battle";
import { REFERENCE_DUEL } from "../../test/support/pepemon-fighters";
import type { Measurement } from "./measure";
import { enter, seedNewestBattle, withDuel } from "./pepemon-duel";

/** Each round times all three in turn, so that a change in the machine's speed reaches them alike. */
const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;
const BATTLES_PER_ROUND = { chain: 100, engine: 1200, fast: 40_000 };

type Rates = Record<keyof typeof BATTLES_PER_ROUND, number>;

/** By processor time, which other work on the machine disturbs less than the clock. */
async function perSecond(count: number, work: (count: number) => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work(count);
  const { user, system } = process.cpuUsage(start);
  return count / ((user + system) / 1e6);
}

function fastDuels(): (battles: number) => void {
  const [{ deck }] = REFERENCE_DUEL;
  const [a, b] = REFERENCE_DUEL.map(({ pepemon }) => ({
    pepemon: packPepemon(pepemon),
    cards: Int32Array.from(deck.keys()),
  }));
  const battle = new FastBattle(cardTable(deck));
  return (battles) => {
    for (let seed = 0; seed < battles; seed++) battle.play(a, b, seed);
  };
}

/** The chain plays a reference duel of the engine's mean length. */
function timeRounds(): Promise<Rates[]> {
  const simulate = (battles: number) => simulateBattles(...REFERENCE_DUEL, { battles });
  const playFast = fastDuels();
  return withDuel(REFERENCE_DUEL, async (duel) => {
    for (const seat of [0, 1]) await enter(duel, seat);
    const battleId = await seedNewestBattle(duel, Math.round(simulate(1000).meanTurns));
    const call = await duel.game.arena.settle.populateTransaction(battleId);
    async function callChain(battles: number) {
      for (let i = 0; i < battles; i++) await network.provider.send("eth_call", [call, "latest"]);
    }
    const rounds: Rates[] = [];
    while (rounds.length < WARM_UP_ROUNDS + ROUNDS) {
      rounds.push({
        chain: await perSecond(BATTLES_PER_ROUND.chain, callChain),
        engine: await perSecond(BATTLES_PER_ROUND.engine, simulate),
        fast: await perSecond(BATTLES_PER_ROUND.fast, playFast),
      });
    }
    return rounds.slice(WARM_UP_ROUNDS);
  });
}

/** Each figure is the median of the rounds. */
export async function benchPepemonEngine(): Promise<Measurement[]> {
  const rounds = await timeRounds();
  const median = (figure: (rates: Rates) => number) => rounds.map(figure).sort((a, b) => a - b)[(ROUNDS - 1) / 2];
  const rate = (name: keyof Rates) => Math.round(median((rates) => rates[name]));
  return [
    {
      kind: "engine",
      key: "battleSpeedup",
      ratio: median(({ engine, chain }) => engine / chain),
      note: `${rate("engine")} duels a second, against ${rate("chain")} by eth_call`,
    },
    {
      kind: "engine",
      key: "simulatorSpeedup",
      ratio: median(({ fast, engine }) => fast / engine),
      note: `${rate("fast")} duels a second on one core`,
    },
  ];
}
