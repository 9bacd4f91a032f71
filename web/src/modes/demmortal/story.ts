import {
  ABILITY_NAMES,
  type DeckEntry,
  GUILD_NAMES,
  MAGNET_ROUNDS,
  SCORE_LIMIT,
  type Walk,
  type WalkRound,
} from "../../../../src/modes/demmortal/engine";
import { countOf, listOf, showNumber } from "../../lib/format";

export function entryName({ card, illusion }: DeckEntry): string {
  return `${illusion ? "The illusion of " : ""}${GUILD_NAMES[card.guild]} #${card.id}`;
}

export function describeRound(round: WalkRound, { rules }: Walk): string {
  const { card, plays, next } = round;
  if (card.guild === "god") return `${entryName(round)} steps into the gate.`;
  const points = plays.map((play) => play.points).join(", and again ");
  const magnets = card.guild === "bandit" && next ? ` The magnets turn on for ${MAGNET_ROUNDS[rules]} rounds.` : "";
  return `${entryName(round)} adds ${points} to ${ABILITY_NAMES[card.ability]}.${magnets}`;
}

export function describeEnding({ ending, rounds }: Walk): string {
  const { talent, determination } = rounds[rounds.length - 1];
  if (ending === "god") return "A God reveals the treasure at once.";
  if (ending === "balance") return `The scores are level at ${talent}, which reveals the treasure.`;
  return `${talent > determination ? "Talent" : "Determination"} is above ${SCORE_LIMIT}, which reveals the treasure.`;
}

export function describeOutcome({ robbed, winners, revealer, potl }: Walk): { headline: string; detail: string } {
  const names = listOf(winners.map((id) => `#${id}`));
  const earned = `${countOf(potl.length, "card")} earned a POTL.`;
  if (!robbed) return { headline: `Card ${names} wins the treasure`, detail: earned };
  const shared = winners.length > 1;
  return {
    headline: shared ? `Theft! Bandits ${names} share the treasure` : `Theft! Bandit ${names} takes the treasure`,
    detail: `Card #${revealer} revealed it while the magnets were on, and was robbed by its ${shared ? "neighbours" : "neighbour"}. ${earned}`,
  };
}

export function describeStart({ deckSize, start }: Walk): string {
  return `The seed shuffles ${countOf(deckSize, "place")}, and the draw starts at place ${showNumber(start)}.`;
}
