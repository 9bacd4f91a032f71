import { setCode, time } from "@nomicfoundation/hardhat-network-helpers";
import { id as hashOf } from "ethers";
import { ARENA_TERMS } from "../../support/pepemon";
import { type FixedTable, type Seat } from "./table";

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

/** By a player who is owed something, if there is one. */
const claimFees: Move = async ({ table, player }) => {
  const amounts = await Promise.all(table.seats.map(({ address }) => table.arena.owedFees(address)));
  return (table.seats.find((_, i) => amounts[i] > 0n) ?? player).arena.claimFees(table.owner);
};

/** As an account that has delegated to code which always reverts. */
const REVERTING_CODE = "0x5f5ffd";

const buyBack: Move = async (step) => {
  const { missingCardId } = await step.player.decks.deck(step.player.deckId);
  return step.player.buyBack(Number(missingCardId) || aCard(step));
};

const edit: Move = ({ player, choice }) =>
  player.decks.editDeck(player.deckId, player.pepemonId, player.actionIds.slice(choice % 4));

/** What players, keepers, the source of chance and time may do to an arena, each with its weight. */
export const MOVES: Record<string, [number, Move]> = {
  challenge: [12, ({ player, foe }) => player.challenge(foe)],
  accept: [9, answer("opponent", ({ accept }, id) => accept(id))],
  decline: [2, answer("opponent", ({ arena }, id) => arena.declineChallenge(id))],
  withdraw: [2, answer("challenger", ({ arena }, id) => arena.withdrawChallenge(id))],
  expire: [4, async (step) => step.table.arena.expireChallenge(await aChallenge(step))],
  settle: [6, async (step) => step.table.arena.settle(await aBattle(step))],
  forfeit: [4, async (step) => step.table.arena.forfeit(await aBattle(step))],
  claimFees: [2, claimFees],
  refuseEther: [2, ({ player, choice }) => setCode(player.address, choice % 3 === 0 ? "0x" : REVERTING_CODE)],
  sell: [2, (step) => step.player.sell(aCard(step))],
  buyBack: [3, buyBack],
  edit: [1, edit],
  wait: [4, ({ choice }) => time.increase(choice % 2 === 0 ? 3600 : ARENA_TERMS.challengeSeconds)],
  provideSeed: [4, ({ table, choice }) => table.source.provide(hashOf(`seed ${choice}`))],
  refundOnExpiry: [1, ({ table }) => table.source.refundFromNowOn()],
  lapse: [3, ({ table }) => table.source.expire()],
};
