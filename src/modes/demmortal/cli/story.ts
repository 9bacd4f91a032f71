import { countOf, listOf } from "../../../core/cli/layout";
import {
  ABILITY_NAMES,
  type CardInDraw,
  type DeckEntry,
  type DemmortalCard,
  type DrawScore,
  GUILD_NAMES,
  MAGNET_ROUNDS,
  SCORE_LIMIT,
  STARTING_SCORE,
  type Walk,
  type WalkRound,
} from "../engine";

/** "#7", "#7 and #9", "#3, #7 and #9". */
export function showIds(ids: readonly number[]): string {
  return listOf(ids.map((id) => `#${id}`));
}

/** "Bandit #7, Talent 3". */
export function showCard(card: DemmortalCard): string {
  const name = showEntry({ card, illusion: false });
  return card.guild === "god" ? name : `${name}, ${ABILITY_NAMES[card.ability]} ${card.power}`;
}

function showEntry({ card, illusion }: DeckEntry): string {
  return `${illusion ? "the illusion of " : ""}${GUILD_NAMES[card.guild]} #${card.id}`;
}

function showScore({ talent, determination }: DrawScore): string {
  return `Talent ${talent}, Determination ${determination}`;
}

function tellRound(round: WalkRound, { rules }: Walk): string {
  const { card, plays, next } = round;
  const opening = `${String(round.round).padStart(3)}. Place ${round.place}${round.magnets ? ", magnets on" : ""}:`;
  if (card.guild === "god") return `${opening} ${showEntry(round)} appears.`;

  const again = plays.length > 1 ? " twice" : "";
  const doubled = plays[0].points > card.power ? " (doubled)" : "";
  const play = `adds ${plays[0].points}${doubled} to ${ABILITY_NAMES[card.ability]}${again}`;
  const told = `${opening} ${showEntry(round)} ${play}, ${round.talent} to ${round.determination}.`;
  if (next === null) return told;

  const magnets = card.guild === "bandit" ? ` Magnets for ${MAGNET_ROUNDS[rules]} rounds.` : "";
  const wrapped = next.sum === next.place ? "" : `, so ${next.place}`;
  return `${told}${magnets} Next: ${round.place} × ${card.c} + ${card.m} = ${next.sum}${wrapped}.`;
}

function tellEnding({ ending, rounds }: Walk): string {
  const last = rounds[rounds.length - 1];
  const leader = ABILITY_NAMES[last.talent > last.determination ? "talent" : "determination"];
  const reason = {
    god: "A God needs no score",
    balance: `The scores balance at ${last.talent}`,
    limit: `${leader} is above ${SCORE_LIMIT}`,
  }[ending];
  return `${reason}: ${showEntry(last)} reveals the treasure.`;
}

function tellWinners({ neighbours, robbed, winners, revealer }: Walk): string[] {
  const wins = winners.length > 1 ? `Cards ${showIds(winners)} share the prize.` : `Card ${showIds(winners)} wins.`;
  if (neighbours.length === 0) return [wins];
  // In a deck of two places, one card is on both sides.
  const sides = [...new Set(neighbours.map((entry) => `${showEntry(entry)} at place ${entry.place}`))];
  const theft = robbed ? `card #${revealer} is robbed` : "no Bandit is there to rob it";
  return [`The magnets are on. Beside it: ${listOf(sides)}, so ${theft}.`, wins];
}

/** A draw as a story, one line for each round. */
export function tellDraw(walk: Walk): string[] {
  return [
    `A deck of ${countOf(walk.deckSize, "place")}, ${walk.rules} rules. The score starts at ${showScore(STARTING_SCORE)}.`,
    ...walk.rounds.map((round) => tellRound(round, walk)),
    tellEnding(walk),
    ...tellWinners(walk),
    walk.potl.length > 0 ? `One POTL goes to ${showIds(walk.potl)}.` : "No card earns a POTL.",
  ];
}

/** Answers "where was my card?". */
export function tellCardInDraw({ id, places, won, robbed, earnedPotl }: CardInDraw): string[] {
  if (places.length === 0) return [`Card #${id} was not in this draw's deck.`];
  const stood = places.map(({ place, illusion, playedInRounds: rounds }) => {
    const played =
      rounds.length > 0 ? `played in round${rounds.length > 1 ? "s" : ""} ${listOf(rounds)}` : "not played";
    return `${illusion ? `The illusion of card #${id}` : `Card #${id}`} stood at place ${place} and was ${played}.`;
  });
  return [
    ...stood,
    ...(won ? ["It won."] : []),
    ...(robbed ? ["It revealed the treasure and was robbed."] : []),
    ...(earnedPotl ? ["It earned one POTL."] : []),
  ];
}
