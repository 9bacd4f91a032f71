import { setCode, time } from "@nomicfoundation/hardhat-network-helpers";
import { id as hashOf } from "ethers";
import { ARENA_TERMS } from "../../support/pepemon";
import { type FixedTable, Quirk, type Seat } from "./table";

interface Step {
  table: FixedTable;
  player: Seat;
  foe: Seat;
  /** Chooses among the things that the step could act on. */
  choice: number;
}

type Move = (step: Step) => Promise<unknown>;

/** One of the newest, which are the likeliest to be open. */
const recent = (count: bigint, choice: number) => Math.max(1, Number(count) - (choice % 3));
const aChallenge = async ({ table, choice }: Step) => recent(await table.arena.challengeCount(), choice);
const aBattle = async ({ table, choice }: Step) => recent(await table.arena.battleCount(), choice);
const aCard = ({ player, choice }: Step) => player.actionIds[choice % 2];

/** Mostly by the player whose call it is, and now and then by anyone. */
function answer(role: "challenger" | "opponent", call: (seat: Seat, id: number) => Promise<unknown>): Move {
  return async (step) => {
    const challenge = await step.table.arena.challenge(await aChallenge(step));
    const entitled = step.table.seats.filter(({ address }) => address === challenge[role]);
    return call(step.choice % 7 === 0 ? step.player : entitled[0], Number(challenge.id));
  };
}

const withdraw = answer("challenger", ({ arena }, id) => arena.withdrawChallenge(id));

const withdrawWhileBlocked: Move = async (step) => {
  await step.table.token.setQuirk(Quirk.ReturnsFalse);
  return withdraw(step).finally(() => step.table.token.setQuirk(Quirk.None));
};

const match: Move = async ({ table: { arena }, player, foe }) => {
  const [a, b] = (await arena.matchablePairs()).at(0) ?? [player.address, foe.address];
  return arena.matchWaiting(a, b);
};

const drop: Move = async ({ table: { arena }, player }) => {
  const stale = (await arena.queue()).find(({ missingCardId }) => missingCardId !== 0n);
  return arena.dropStale(stale?.player ?? player.address);
};

/** By a player who is owed something, if there is one. */
function claim(owed: "owedStakes" | "owedFees", call: (seat: Seat, table: FixedTable) => Promise<unknown>): Move {
  return async ({ table, player }) => {
    const amounts = await Promise.all(table.seats.map(({ address }) => table.arena[owed](address)));
    return call(table.seats.find((_, i) => amounts[i] > 0n) ?? player, table);
  };
}

/** As an account that has delegated to code which always reverts. */
const REVERTING_CODE = "0x5f5ffd";

const buyBack: Move = async (step) => {
  const { missingCardId } = await step.player.decks.deck(step.player.deckId);
  return step.player.buyBack(Number(missingCardId) || aCard(step));
};

const edit: Move = ({ player, choice }) =>
  player.decks.editDeck(player.deckId, player.pepemonId, player.actionIds.slice(choice % 4));

/** What players, keepers, the token and time may do to an arena, each with its weight. */
export const MOVES: Record<string, [number, Move]> = {
  enter: [10, ({ player }) => player.enter()],
  leave: [2, ({ player }) => player.arena.leaveQueue()],
  match: [4, match],
  drop: [4, drop],
  challenge: [7, ({ player, foe, choice }) => player.challenge(foe, BigInt(choice))],
  accept: [4, answer("opponent", ({ accept }, id) => accept(id))],
  decline: [2, answer("opponent", ({ arena }, id) => arena.declineChallenge(id))],
  withdraw: [2, withdraw],
  withdrawWhileBlocked: [2, withdrawWhileBlocked],
  expire: [4, async (step) => step.table.arena.expireChallenge(await aChallenge(step))],
  settle: [6, async (step) => step.table.arena.settle(await aBattle(step))],
  forfeit: [4, async (step) => step.table.arena.forfeit(await aBattle(step))],
  claimStakes: [3, claim("owedStakes", ({ arena, address }) => arena.claimStakes(address))],
  claimFees: [2, claim("owedFees", ({ arena }, { owner }) => arena.claimFees(owner))],
  refuseEther: [2, ({ player, choice }) => setCode(player.address, choice % 3 === 0 ? "0x" : REVERTING_CODE)],
  sell: [2, (step) => step.player.sell(aCard(step))],
  buyBack: [3, buyBack],
  edit: [1, edit],
  blockToken: [1, ({ table, choice }) => table.token.setQuirk(choice % 3 === 0 ? Quirk.ReturnsFalse : Quirk.None)],
  wait: [4, ({ choice }) => time.increase(choice % 2 === 0 ? 3600 : ARENA_TERMS.challengeSeconds)],
  provideSeed: [4, ({ table, choice }) => table.source.provide(hashOf(`seed ${choice}`))],
  lapse: [3, ({ table }) => table.source.expire()],
};
