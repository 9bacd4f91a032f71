import { countOf } from "../../../core/cli/layout";
import {
  actionText,
  type BattleTrace,
  type DeckDesigns,
  type Fighter,
  fighterOf,
  otherSeat,
  type Pair,
  type StrikeParts,
  type StrikeTrace,
} from "../engine";

export interface StorySide {
  name: string;
  fighter: Fighter;
  /** One for each card of the deck. Without them, a card is shown as its rules text. */
  cardNames?: readonly string[];
}

export interface StoryOptions {
  /** Leaves out how each attack and defense adds up. */
  brief?: boolean;
}

/** Each side goes by its Pepemon's name, and by its seat too if both have the same. */
export function storySides(decks: Pair<DeckDesigns>): Pair<StorySide> {
  const isMirror = decks[0].pepemon.name === decks[1].pepemon.name;
  const side = (seat: number): StorySide => ({
    name: isMirror ? `${decks[seat].pepemon.name} (player ${seat})` : decks[seat].pepemon.name,
    fighter: fighterOf(decks[seat]),
    cardNames: decks[seat].cards.map(({ name }) => name),
  });
  return [side(0), side(1)];
}

function cardName({ fighter, cardNames }: StorySide, card: number): string {
  return cardNames?.[card] ?? `"${actionText(fighter.deck[card]).slice(0, -1)}"`;
}

/** Such as "13 normal move + 8 plain cards + 10 Early Hopper x2". */
function tellSum(side: StorySide, baseName: string, { base, plain, specials, lasting, pierced }: StrikeParts): string {
  const bonuses = new Map<string, number[]>();
  for (const { card, bonus } of specials.filter((play) => play.bonus > 0)) {
    const name = cardName(side, card);
    bonuses.set(name, [...(bonuses.get(name) ?? []), bonus]);
  }
  const terms = [...bonuses].map(
    ([name, each]) => `${each.reduce((a, b) => a + b)} ${name}${each.length > 1 ? ` x${each.length}` : ""}`,
  );
  const added = [`${base} ${baseName}`, plain && `${plain} plain`, ...terms, lasting && `${lasting} lasting`];
  return added.filter(Boolean).join(" + ") + (pierced ? ` - ${pierced} pierced` : "");
}

function tellStrike(sides: Pair<StorySide>, strike: StrikeTrace, brief: boolean): string[] {
  const attacker = sides[strike.attacker];
  const defender = sides[otherSeat(strike.attacker)];
  const { type } = attacker.fighter.pepemon[strike.move];
  const verb = strike.attack > strike.defense ? "hits" : "only grazes";
  const how = strike.move === "strong" ? ` with its strong ${type === "normal" ? "" : `${type} `}move` : "";
  const after = strike.hp === 0 ? "is knocked out" : `has ${strike.hp} HP left`;
  const headline = `  ${attacker.name} ${verb} for ${strike.damage}${how}. ${defender.name} ${after}.`;
  if (brief) return [headline];
  return [
    headline,
    `      attack ${strike.attack} = ${tellSum(attacker, "move", strike.attackParts)}`,
    `      defense ${strike.defense} = ${tellSum(defender, "base", strike.defenseParts)}`,
  ];
}

function tellOpening(sides: Pair<StorySide>, { turns: [{ first, firstBy }] }: BattleTrace): string[] {
  const [a, b] = sides.map(({ name, fighter: { pepemon } }) => `${name} (${pepemon.type}, ${pepemon.hp} HP)`);
  const order = {
    speed: `${sides[first].name} is faster, and strikes first in every turn.`,
    intelligence: `Both are as fast, but ${sides[first].name} is more intelligent, and strikes first in every turn.`,
    coin: "Both are as fast and as intelligent, so a coin decides who strikes first in each turn.",
  };
  return [`${a} meets ${b}.`, order[firstBy]];
}

/** A battle as lines of text. */
export function tellBattle(sides: Pair<StorySide>, trace: BattleTrace, { brief = false }: StoryOptions = {}): string[] {
  const turns = trace.turns.flatMap(({ shuffled, first, firstBy, strikes }, index) => {
    const news = [
      ...(shuffled && index > 0 ? [" Both decks are shuffled again."] : []),
      ...(firstBy === "coin" ? [` ${sides[first].name} wins the toss.`] : []),
    ];
    return [`Turn ${index + 1}.${news.join("")}`, ...strikes.flatMap((strike) => tellStrike(sides, strike, brief))];
  });
  const { winner, hp } = trace;
  const ending = `${sides[winner].name} wins after ${countOf(trace.turns.length, "turn")}, with ${hp[winner]} HP left.`;
  return [...tellOpening(sides, trace), "", ...turns, "", ending];
}
