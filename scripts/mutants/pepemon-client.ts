import type { Mutant } from "./mutant";

const BATTLE = ["test/engine/pepemon/battle.test.ts"];
const SPARES = ["test/engine/pepemon/spares.test.ts"];
const LAB = ["test/engine/pepemon/lab.test.ts"];
const VERIFY = ["test/sdk/pepemon/verify.test.ts"];

export const mutants: Mutant[] = [
  {
    name: "a saved deck's card can be a spare",
    file: "src/modes/pepemon/engine/spares.ts",
    find: "copies.filter(({ id }) => !inDecks.has(id))",
    replace: "[...copies]",
    tests: SPARES,
  },
  {
    name: "the deck search uses more copies than the format allows",
    file: "src/modes/pepemon/engine/lab/deck-lab.ts",
    find: "Math.min(copiesAllowed(design), copiesOf(design.name))",
    replace: "Math.min(60, copiesOf(design.name))",
    tests: LAB,
  },
  {
    name: "a card with an equal substitute counts as improving its deck",
    file: "src/modes/pepemon/engine/lab/card-use.ts",
    find: "gains[i].high < 0 && gains[i].value <= -MIN_WIN_RATE_LOSS",
    replace: "gains[i].value <= 0",
    tests: LAB,
  },
  {
    name: "the engine crowns the knocked-out Pepemon",
    file: "src/modes/pepemon/engine/battle.ts",
    find: "winner: attacker",
    replace: "winner: defender",
    tests: BATTLE,
    fault: 16,
  },
  {
    name: "the engine's Pepemon is not wounded at exactly half of its HP",
    file: "src/modes/pepemon/engine/strike.ts",
    find: "2 * own.player.hp <=",
    replace: "2 * own.player.hp <",
    tests: BATTLE,
  },
  {
    name: "the engine counts every double card",
    file: "src/modes/pepemon/engine/strike.ts",
    find: ' || card.effect === "double"',
    replace: "",
    tests: BATTLE,
    fault: 17,
  },
  {
    name: "the engine's shuffle never leaves a card in place",
    file: "src/modes/pepemon/engine/dealers.ts",
    find: "top + (digits - rest * bound)",
    replace: "Math.min(pile.length - 1, top + 1 + (digits % Math.max(1, bound - 1)))",
    tests: ["test/engine/pepemon/dealers.test.ts"],
    fault: 7,
  },
  {
    name: "a replay reads today's deck",
    file: "src/modes/pepemon/sdk/deck-versions.ts",
    find: "decksContract(connection).version(versionId);",
    replace: `decksContract(connection).version(versionId)
      .then((pinned) => decksContract(connection).deck(pinned.deckId))
      .then((today) => decksContract(connection).version(today.versionId));`,
    tests: VERIFY,
    fault: 21,
  },
  {
    name: "a replay gives its own winner as the arena's",
    file: "src/modes/arena/sdk/replay.ts",
    find: "return { battle, ...replay, differences };",
    replace: "return { battle: { ...battle, winner: replay.trace?.winner ?? 0 }, ...replay, differences };",
    tests: VERIFY,
    fault: 21,
  },
  {
    name: "the check of a battle ignores a seed that is not its block's",
    file: "src/modes/arena/sdk/battle-proof.ts",
    find: "[...seedDifferences, ...differences]",
    replace: "differences",
    tests: VERIFY,
  },
  {
    name: "the check of a battle believes any forfeit",
    file: "src/core/sdk/verify/seed.ts",
    find: "chanceSource(source).blockLife === undefined && ",
    replace: "",
    tests: VERIFY,
  },
  {
    name: "the check of an earlier battle allows a rating change above its range",
    file: "src/earlier/arena/rating-proof.ts",
    find: " && change <= most",
    replace: "",
    tests: ["test/compatibility/arena.test.ts"],
  },
  {
    name: "the check of a battle takes another battle's record",
    file: "src/modes/arena/sdk/verify-battle.ts",
    find: 'requireAskedFor("battle", battleId, battle);',
    replace: "",
    tests: ["test/sdk/faulty-rpc.test.ts"],
  },
  {
    name: "the SDK releases a game when a relay is down",
    file: "src/earlier/drand.ts",
    find: "if (isUnsigned) return;",
    replace: "if (!isUnsigned) return;",
    tests: ["test/compatibility/late-beacons.test.ts"],
  },
];
