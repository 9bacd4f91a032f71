// The rules of ../strike.ts and ../battle.ts again, for bulk work. A test holds the two to the same strikes.
import { MAX_DECK_SIZE, type Seat, TURNS_PER_SHUFFLE } from "../cards";
import * as layout from "./card-table";
import * as generator from "./generator";

// As constants of this file, they are compiled into the loops.
const { PLAIN, STRONG_IF, IS_ATTACKING, IS_DEFENDING, CONDITION, NOW, LASTING, ROW, SUM, COUNT } = layout;
const { COUNT_AT, DEFENSE_AT, PER_CARD_AT, DOUBLE_AT, PIERCE_AT, GROW_AT } = layout;
const { wounded: WOUNDED, first: FIRST, foeBare: FOE_BARE } = layout.FACT;
const { advance, scramble } = generator;

/** A fighter whose cards are numbers in a card table. */
export interface PackedFighter {
  pepemon: layout.PackedPepemon;
  cards: Int32Array;
}

/** Hears all that happens, for a test. */
export interface Observer {
  onTurn(hands: number[][], first: Seat): void;
  onStrike(isStrong: boolean, attack: number, defense: number, hp: number): void;
}

/** A player's special cards and lasting bonuses, in attack or in defense. */
class Role {
  readonly rows = new Int32Array(9);
  size = 0;
  sustain = 0;
  grow = 0;
  pierces = false;

  /** What the cards add to the base. */
  play(table: Int32Array, plain: number, facts: number): number {
    let now = 0;
    let lasting = 0;
    for (let i = 0; i < this.size; i++) {
      const row = this.rows[i];
      const holds = -((facts >>> table[row + CONDITION]) & 1);
      now += table[row + NOW] & holds;
      lasting += table[row + LASTING] & holds;
    }
    const plainSum = (plain & SUM) << ((now >>> DOUBLE_AT) & COUNT ? 1 : 0);
    const perCard = ((now >>> PER_CARD_AT) & SUM) * ((plain >>> COUNT_AT) & COUNT);
    const total = plainSum + perCard + (now & SUM) + this.sustain + this.grow;
    this.sustain += lasting & SUM;
    this.grow += lasting >>> GROW_AT;
    this.pierces = now >>> PIERCE_AT !== 0;
    return total;
  }
}

class Player {
  readonly pile = new Int32Array(MAX_DECK_SIZE);
  readonly attack = new Role();
  readonly defense = new Role();
  pepemon!: layout.PackedPepemon;
  size = 0;
  hp = 0;
  plain = 0;
  strongIf = 0;

  enter({ pepemon, cards }: PackedFighter): void {
    for (let i = 0; i < cards.length; i++) this.pile[i] = cards[i] * ROW;
    this.pepemon = pepemon;
    this.size = cards.length;
    this.hp = pepemon.hp;
    this.attack.grow = this.defense.grow = 0;
  }

  /** Shuffles only as far as it draws. Gives the generator's next state. */
  draw(table: Int32Array, turnsSinceShuffle: number, state: number): number {
    const { pile, size, attack, defense } = this;
    const { intelligence } = this.pepemon;
    if (turnsSinceShuffle === 0) attack.sustain = defense.sustain = 0;
    let plain = 0;
    let strongIf = 0;
    let attacking = 0;
    let defending = 0;
    for (let top = turnsSinceShuffle * intelligence, end = top + intelligence; top < end; top++) {
      state = advance(state);
      const chosen = top + (((scramble(state) >>> 8) * (size - top)) >>> 24);
      const row = pile[chosen];
      pile[chosen] = pile[top];
      pile[top] = row;
      plain += table[row + PLAIN];
      strongIf |= table[row + STRONG_IF];
      attack.rows[attacking] = defense.rows[defending] = row;
      attacking += table[row + IS_ATTACKING];
      defending += table[row + IS_DEFENDING];
    }
    this.plain = plain;
    this.strongIf = strongIf;
    attack.size = attacking;
    defense.size = defending;
    return state;
  }

  facts(foe: Player, foePlain: number, isFirst: number): number {
    const wounded = 2 * this.hp <= this.pepemon.hp ? 1 : 0;
    const foeBare = ((foePlain >>> COUNT_AT) & COUNT) === 0 ? 1 : 0;
    return foe.pepemon.factsForFoe | (wounded << WOUNDED) | (isFirst << FIRST) | (foeBare << FOE_BARE);
  }

  handOf(turnsSinceShuffle: number): number[] {
    const { intelligence } = this.pepemon;
    return Array.from({ length: intelligence }, (_, i) => this.pile[turnsSinceShuffle * intelligence + i] / ROW);
  }
}

/** Plays battles among the cards of one table, and allocates nothing. */
export class FastBattle {
  /** How long the last battle was. */
  turns = 0;
  private readonly a = new Player();
  private readonly b = new Player();

  constructor(
    private readonly table: Int32Array,
    private readonly observer?: Observer,
  ) {}

  private strike(attacker: Player, defender: Player, isFirst: number): void {
    const { pepemon, plain: offense, attack } = attacker;
    const guard = defender.plain >>> DEFENSE_AT;
    const facts = attacker.facts(defender, guard, isFirst);
    const isStrong = (attacker.strongIf & facts) !== 0;
    const move = isStrong ? pepemon.strongFacts : pepemon.normalFacts;
    const total =
      (isStrong ? pepemon.strongPower : pepemon.normalPower) + attack.play(this.table, offense, facts | move);
    const fromCards = defender.defense.play(this.table, guard, defender.facts(attacker, offense, 1 - isFirst) | move);
    const defense = defender.pepemon.defense + (attack.pierces ? fromCards >>> 1 : fromCards);
    defender.hp = Math.max(0, defender.hp - Math.max(1, total - defense));
    this.observer?.onStrike(isStrong, total, defense, defender.hp);
  }

  /** Gives the HP that the winner has left: above 0 if that is `one`, and below if it is `other`. */
  play(one: PackedFighter, other: PackedFighter, seed: number): number {
    const { a, b, table } = this;
    a.enter(one);
    b.enter(other);
    const lead = one.pepemon.initiative - other.pepemon.initiative;
    let state = scramble(seed);
    for (let turn = 1, sinceShuffle = 0; ; turn++) {
      state = advance(b.draw(table, sinceShuffle, a.draw(table, sinceShuffle, state)));
      const first = (lead === 0 ? scramble(state) >= 0 : lead > 0) ? a : b;
      const second = first === a ? b : a;
      this.observer?.onTurn([a.handOf(sinceShuffle), b.handOf(sinceShuffle)], first === a ? 0 : 1);
      this.strike(first, second, 1);
      if (second.hp > 0) this.strike(second, first, 0);
      if (a.hp === 0 || b.hp === 0) {
        this.turns = turn;
        return a.hp - b.hp;
      }
      if (++sinceShuffle === TURNS_PER_SHUFFLE) sinceShuffle = 0;
    }
  }
}
