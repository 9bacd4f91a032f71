// A faster copy of the rules in ../strike.ts and ../battle.ts, for bulk simulation. A test checks that both give the
// same strikes.
import { MAX_DECK_SIZE, type Seat, TURNS_PER_SHUFFLE } from "../cards";
import * as layout from "./card-table";
import * as generator from "./generator";

// Copied into local constants, so that the JIT compiler can inline them into the loops.
const { DRAWN, CONDITION, NOW, LASTING, ROW, SUM, COUNT } = layout;
const { COUNT_AT, DEFENSE_AT, SORT_AT, PER_CARD_AT, DOUBLE_AT, PIERCE_AT, GROW_AT } = layout;
const { wounded: WOUNDED, first: FIRST, foeBare: FOE_BARE } = layout.FACT;
const { advance, scramble } = generator;
const inEveryPlace = (sort: number) => (sort * 0x11111111) | 0;
const ATTACKS = inEveryPlace(layout.SORT.attacks);
const DEFENDS = inEveryPlace(layout.SORT.defends);
const STRONG = inEveryPlace(layout.SORT.strong);
const STRONG_IF = inEveryPlace(layout.SORT.strongIf);
/** A random fraction has this many bits, which leaves room to multiply it by a deck's size. */
const FRACTION_BITS = 25;
const FRACTION = 2 ** FRACTION_BITS - 1;

// These helpers are branchless, because branches that depend on random cards are often mispredicted, which is slow.
const isZero = (bits: number) => Math.clz32(bits) >>> 5;
const atLeastZero = (value: number) => value & ~(value >> 31);

/** A fighter whose cards are numbers in a card table. */
export interface PackedFighter {
  pepemon: layout.PackedPepemon;
  cards: Int32Array;
}

/** Receives every turn and strike, for tests. */
export interface Observer {
  onTurn(hands: number[][], first: Seat): void;
  onStrike(isStrong: boolean, attack: number, defense: number, hp: number): void;
}

/**
 * One Fisher-Yates step: swaps a card to `top` and returns it. The integer part of `scaled` is its distance from `top`.
 */
function bringUp(pile: Int32Array, top: number, scaled: number): number {
  const chosen = (top + (scaled >>> FRACTION_BITS)) | 0;
  const card = pile[chosen];
  pile[chosen] = pile[top];
  pile[top] = card;
  return card;
}

/** A player's lasting bonuses, in attack or in defense. */
class Role {
  sustain = 0;
  grow = 0;
  pierces = 0;

  /** What the cards add to the base. `specials` has a bit for each of the hand's special cards of this role. */
  play(table: Int32Array, player: Player, specials: number, plain: number, facts: number): number {
    let now = 0;
    let lasting = 0;
    // With no special card the first pass still runs, and adds nothing.
    const known = facts & (isZero(specials) - 1);
    do {
      const row = player.lastDrawnOf(specials);
      const holds = -((known >>> table[row + CONDITION]) & 1);
      now = (now + (table[row + NOW] & holds)) | 0;
      lasting = (lasting + (table[row + LASTING] & holds)) | 0;
    } while ((specials &= specials - 1) !== 0);
    const plainSum = (plain & SUM) << (1 - isZero((now >>> DOUBLE_AT) & COUNT));
    const perCard = Math.imul((now >>> PER_CARD_AT) & SUM, (plain >>> COUNT_AT) & COUNT);
    const total = (plainSum + perCard + (now & SUM) + this.sustain + this.grow) | 0;
    this.sustain += lasting & SUM;
    this.grow += lasting >>> GROW_AT;
    this.pierces = 1 - isZero(now >>> PIERCE_AT);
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
  leastUnwounded = 0;
  /** The facts that hold for the whole battle. */
  steadyFacts = 0;
  /** The sum of the hand's `DRAWN` fields. */
  plain = 0;
  /** Four bits for each card of the hand, from the last drawn in the lowest. */
  sorts = 0;
  /** Where in the pile the last drawn card is. */
  last = 0;

  enter({ pepemon, cards }: PackedFighter, foe: PackedFighter): void {
    this.pile.set(cards);
    this.pepemon = pepemon;
    this.size = cards.length;
    this.hp = pepemon.hp;
    this.leastUnwounded = (pepemon.hp >> 1) + 1;
    this.steadyFacts = foe.pepemon.factsForFoe;
    this.attack.grow = this.defense.grow = 0;
  }

  /** Shuffles only as far as it draws, with one random fraction for two cards. Gives the generator's next state. */
  draw(table: Int32Array, turnsSinceShuffle: number, state: number): number {
    const { pile, size } = this;
    const { intelligence } = this.pepemon;
    if (turnsSinceShuffle === 0) this.attack.sustain = this.defense.sustain = 0;
    const start = turnsSinceShuffle * intelligence;
    const end = start + intelligence;
    let plain = 0;
    let sorts = 0;
    for (let top = start; top < end; top += 2) {
      state = advance(state);
      const scaled = Math.imul(scramble(state) & FRACTION, size - top);
      const one = table[bringUp(pile, top, scaled) * ROW + DRAWN];
      plain = (plain + one) | 0;
      sorts = (sorts << 4) | (one >>> SORT_AT);
      if (top + 1 === end) break;
      const other = table[bringUp(pile, top + 1, Math.imul(scaled & FRACTION, size - top - 1)) * ROW + DRAWN];
      plain = (plain + other) | 0;
      sorts = (sorts << 4) | (other >>> SORT_AT);
    }
    this.plain = plain;
    this.sorts = sorts;
    this.last = end - 1;
    return state;
  }

  /**
   * The row of the last drawn among some cards of the hand, given as bits of `sorts`. If `some` is 0, that of the last
   * card drawn.
   */
  lastDrawnOf(some: number): number {
    return this.pile[this.last - (((32 - Math.clz32(~some & (some - 1))) >>> 2) & 7)] * ROW;
  }

  /** 1 if a card of the hand calls the strong move. */
  callsStrong(table: Int32Array, facts: number): number {
    let calls = 1 - isZero(this.sorts & STRONG);
    for (let left = this.sorts & STRONG_IF; left !== 0; left &= left - 1) {
      calls |= (facts >>> table[this.lastDrawnOf(left) + CONDITION]) & 1;
    }
    return calls;
  }

  facts(foePlain: number): number {
    const foeBare = (((foePlain >>> COUNT_AT) & COUNT) - 1) >>> 31;
    return this.steadyFacts | (((this.hp - this.leastUnwounded) >>> 31) << WOUNDED) | (foeBare << FOE_BARE);
  }

  handOf(turnsSinceShuffle: number): number[] {
    const { intelligence } = this.pepemon;
    return Array.from({ length: intelligence }, (_, i) => this.pile[turnsSinceShuffle * intelligence + i]);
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
    const { table } = this;
    const { pepemon, plain: offense, attack } = attacker;
    const guard = defender.plain >>> DEFENSE_AT;
    const facts = attacker.facts(guard) | (isFirst << FIRST);
    const ifStrong = -attacker.callsStrong(table, facts);
    const move = (pepemon.strongFacts & ifStrong) | (pepemon.normalFacts & ~ifStrong);
    const power = (pepemon.strongPower & ifStrong) | (pepemon.normalPower & ~ifStrong);
    const total = power + attack.play(table, attacker, attacker.sorts & ATTACKS, offense, facts | move);
    const foeFacts = defender.facts(offense) | ((1 - isFirst) << FIRST) | move;
    const fromCards = defender.defense.play(table, defender, defender.sorts & DEFENDS, guard, foeFacts);
    const defense = defender.pepemon.defense + (fromCards >> attack.pierces);
    defender.hp = atLeastZero(defender.hp - 1 - atLeastZero(total - defense - 1));
    this.observer?.onStrike(ifStrong !== 0, total, defense, defender.hp);
  }

  /** Gives the HP that the winner has left: above 0 if that is `one`, and below if it is `other`. */
  play(one: PackedFighter, other: PackedFighter, seed: number): number {
    const { a, b, table } = this;
    a.enter(one, other);
    b.enter(other, one);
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
