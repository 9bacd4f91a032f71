import {
  type ActionCard,
  type ActionKind,
  CLEVER_INTELLIGENCE,
  type Effect,
  type Fighter,
  type Move,
  type Seat,
} from "./cards";

/** A special card that was laid down, and what it added. */
export interface SpecialPlay {
  /** An index into its owner's deck. */
  card: number;
  /** `unmet`: its condition does not hold. `repeated`: its effect counts once, and an earlier card has had it. */
  outcome: "acted" | "unmet" | "repeated";
  /** What it adds to the total. `strong` adds 0, as it changes the base, and so does `pierce`. */
  bonus: number;
}

/** A total attack or defense is `base` + `plain` + the specials' bonuses + `lasting` − `pierced`. */
export interface StrikeParts {
  /** The move's power, or the Pepemon's defense. */
  base: number;
  /** The sum of the plain cards. */
  plain: number;
  specials: SpecialPlay[];
  /** What `sustain` and `grow` cards of earlier strikes add. Left out if nothing. */
  lasting?: number;
  /** What a `pierce` card takes off a defense. Left out if nothing. */
  pierced?: number;
}

/** What a player's earlier cards still add, in one role. */
export interface Lasting {
  sustain: number;
  grow: number;
}

/** One strike, with how its attack and defense add up. */
export interface StrikeTrace {
  attacker: Seat;
  move: "normal" | "strong";
  attack: number;
  defense: number;
  /** At least 1, and not cut down to the HP that was left. */
  damage: number;
  /** What the defender has left. */
  hp: number;
  attackParts: StrikeParts;
  defenseParts: StrikeParts;
}

/** A player as a strike begins. */
export interface Combatant {
  seat: Seat;
  fighter: Fighter;
  hp: number;
  hand: readonly number[];
  strikesFirst: boolean;
  /** In the role that it has in this strike. */
  lasting: Lasting;
}

/** The cards that a player lays down in one strike. */
interface Side {
  player: Combatant;
  plainCount: number;
  plainSum: number;
  specials: number[];
}

interface ChosenMove {
  isStrong: boolean;
  move: Move;
}

function layDown(player: Combatant, plainKind: ActionKind, specialKind: ActionKind): Side {
  const { deck } = player.fighter;
  const specials: number[] = [];
  let plainCount = 0;
  let plainSum = 0;
  for (const index of player.hand) {
    const { kind } = deck[index];
    if (kind === plainKind) {
      plainCount += 1;
      plainSum += deck[index].amount ?? 0;
    } else if (kind === specialKind) {
      specials.push(index);
    }
  }
  return { player, plainCount, plainSum, specials };
}

/** `chosen` is missing while the move is being chosen. */
function conditionHolds(card: ActionCard, own: Side, foe: Side, chosen?: ChosenMove): boolean {
  switch (card.when) {
    case undefined:
      return true;
    case "wounded":
      return 2 * own.player.hp <= own.player.fighter.pepemon.hp;
    case "first":
      return own.player.strikesFirst;
    case "foeBare":
      return foe.plainCount === 0;
    case "foeClever":
      return foe.player.fighter.pepemon.intelligence >= CLEVER_INTELLIGENCE;
    case "foeType":
      return foe.player.fighter.pepemon.type === card.type;
    case "strongMove":
      return chosen?.isStrong === true;
    case "moveType":
      return chosen?.move.type === card.type;
  }
}

function chooseMove(attacker: Side, defender: Side): ChosenMove {
  const { deck, pepemon } = attacker.player.fighter;
  const isStrong = attacker.specials.some(
    (index) => deck[index].effect === "strong" && conditionHolds(deck[index], attacker, defender),
  );
  return { isStrong, move: isStrong ? pepemon.strong : pepemon.normal };
}

function bonusOf({ effect, amount = 0 }: ActionCard, own: Side): number {
  if (effect === "add" || effect === "sustain" || effect === "grow") return amount;
  if (effect === "perCard") return amount * own.plainCount;
  if (effect === "double") return own.plainSum;
  return 0;
}

function playSpecials(own: Side, foe: Side, chosen: ChosenMove): SpecialPlay[] {
  const { deck } = own.player.fighter;
  const plays: SpecialPlay[] = [];
  for (const index of own.specials) {
    const card = deck[index];
    const countsOnce = card.effect === "strong" || card.effect === "double" || card.effect === "pierce";
    if (!conditionHolds(card, own, foe, chosen)) {
      plays.push({ card: index, outcome: "unmet", bonus: 0 });
    } else if (countsOnce && plays.some((play) => play.outcome === "acted" && deck[play.card].effect === card.effect)) {
      plays.push({ card: index, outcome: "repeated", bonus: 0 });
    } else {
      plays.push({ card: index, outcome: "acted", bonus: bonusOf(card, own) });
    }
  }
  return plays;
}

function partsOf(base: number, own: Side, foe: Side, chosen: ChosenMove): StrikeParts {
  const lasting = own.player.lasting.sustain + own.player.lasting.grow;
  const parts: StrikeParts = { base, plain: own.plainSum, specials: playSpecials(own, foe, chosen) };
  if (lasting > 0) parts.lasting = lasting;
  return parts;
}

function totalOf({ base, plain, specials, lasting = 0, pierced = 0 }: StrikeParts): number {
  return specials.reduce((total, play) => total + play.bonus, base + plain + lasting - pierced);
}

function hasActed(effect: Effect, { fighter }: Combatant, { specials }: StrikeParts): boolean {
  return specials.some(({ card, outcome }) => outcome === "acted" && fighter.deck[card].effect === effect);
}

/** What lasts for a player once it has played these parts. A card that did not act has no bonus. */
export function lastingAfter({ fighter, lasting }: Combatant, { specials }: StrikeParts): Lasting {
  let { sustain, grow } = lasting;
  for (const { card, bonus } of specials) {
    const { effect } = fighter.deck[card];
    if (effect === "sustain") sustain += bonus;
    if (effect === "grow") grow += bonus;
  }
  return { sustain, grow };
}

export function strike(attacker: Combatant, defender: Combatant): StrikeTrace {
  const offense = layDown(attacker, "offense", "specialOffense");
  const guard = layDown(defender, "defense", "specialDefense");
  const chosen = chooseMove(offense, guard);

  const attackParts = partsOf(chosen.move.power, offense, guard, chosen);
  const defenseParts = partsOf(defender.fighter.pepemon.defense, guard, offense, chosen);
  const fromCards = totalOf(defenseParts) - defenseParts.base;
  if (fromCards > 0 && hasActed("pierce", attacker, attackParts)) {
    defenseParts.pierced = fromCards - Math.floor(fromCards / 2);
  }
  const attack = totalOf(attackParts);
  const defense = totalOf(defenseParts);
  const damage = Math.max(1, attack - defense);

  return {
    attacker: attacker.seat,
    move: chosen.isStrong ? "strong" : "normal",
    attack,
    defense,
    damage,
    hp: Math.max(0, defender.hp - damage),
    attackParts,
    defenseParts,
  };
}
