import type { Mutant } from "./mutant";

/** A break of one file under contracts/pepemon, caught by one file under test/contracts/pepemon. */
function mutant(name: string, file: string, [find, replace]: [string, string], test: string, fault?: number): Mutant {
  const tests = [`test/contracts/pepemon/${test}.test.ts`];
  return { name, file: `contracts/pepemon/${file}.sol`, find, replace, tests, fault };
}

export const mutants: Mutant[] = [
  mutant(
    "a battle's seed is known at entry",
    "arena/Battles",
    ["ENTROPY.nextTicket()", "uint48(block.number - 1)"],
    "battles",
    1,
  ),
  mutant(
    "a lapsed battle goes to the player who joined last",
    "arena/Battles",
    ["BattleStatus.Forfeited, 0,", "BattleStatus.Forfeited, 1,"],
    "battles",
    2,
  ),
  mutant(
    "a battle can be forfeited while its seed is ready",
    "arena/Battles",
    ["== IEntropy.Status.Expired", "!= IEntropy.Status.Pending"],
    "battles",
    2,
  ),
  mutant(
    "battles of one block share their chance",
    "arena/Battles",
    ["address(this), battleId, seed", "address(this), 1, seed"],
    "battles",
    8,
  ),
  mutant(
    "a battle is settled and paid twice",
    "arena/Battles",
    ["require(record.status == BattleStatus.Committed,", "require(true,"],
    "battles",
    11,
  ),
  mutant(
    "a settler is paid from others' fees",
    "arena/Battles",
    ["_payFees(msg.sender, 2)", "_payFees(msg.sender, 3)"],
    "battles",
    12,
  ),
  mutant(
    "an undelivered fee is lost",
    "arena/Payments",
    ["owedFees[to] += amount;", "owedFees[to] = amount;"],
    "payments",
    11,
  ),
  mutant(
    "a blocked token blocks a settlement",
    "arena/Payments",
    ["PPDEX.trySafeTransfer(to, amount)", "PPDEX.transfer(to, amount)"],
    "payments",
    11,
  ),
  mutant(
    "a stake is booked without its transfer fee",
    "arena/Payments",
    ["balance == before + stake", "balance > before"],
    "payments",
    14,
  ),
  mutant(
    "an unanswered challenge keeps its stake",
    "arena/Challenges",
    ["_payStakes(challenger, closed.stake);", ""],
    "challenges",
    13,
  ),
  mutant(
    "a challenge is accepted with another deck version",
    "arena/Challenges",
    ["challengerVersionId == open.versionId && ", ""],
    "challenges",
    5,
  ),
  mutant(
    "entering the queue drops every stale entry",
    "arena/RankedQueue",
    [
      "uint256 nearest = _nearestInRange(rating);",
      "for (uint256 b = 0; b < NO_BAND; ++b) if (_isTaken(b)) _dropIfStale(b); uint256 nearest = _nearestInRange(rating);",
    ],
    "queue",
    15,
  ),
  mutant(
    "whoever matches two players chooses their seats",
    "arena/RankedQueue",
    ["_entries[earlier].number > _entries[later].number", "_entries[earlier].since > _entries[later].since"],
    "queue",
    2,
  ),
  mutant("Elo reverts at a large gap", "rules/Elo", ["MAX_GAP = 800;", "MAX_GAP = 800_000;"], "rules", 19),
  mutant(
    "the fallen Pepemon wins",
    "rules/Battle",
    ["state.player0.hp == 0 ? 1 : 0", "state.player0.hp == 0 ? 0 : 1"],
    "battle",
    16,
  ),
  mutant(
    "a doubling card wipes the per-card bonus",
    "rules/Hands",
    ["perCard + (plain & ADDS)", "plain & ADDS"],
    "battle",
    17,
  ),
  mutant(
    "a hand never takes the bottom card",
    "rules/Piles",
    ["let left := sub(bottom, top)", "let left := sub(sub(bottom, top), 1)"],
    "piles",
    7,
  ),
  mutant(
    "an action card passes as the Pepemon",
    "Decks",
    ["require(loadout.stats.exists(),", "require(true,"],
    "decks",
    18,
  ),
  mutant(
    "one card fills two places of a deck",
    "Decks",
    ["if (cardId <= previous)", "if (cardId < previous)"],
    "decks",
    18,
  ),
  mutant(
    "a stranger edits a deck",
    "Decks",
    ["edited = _deckOf(msg.sender, deckId)", "edited = _existing(deckId)"],
    "decks",
    18,
  ),
  mutant(
    "a replay reads the newest deck version",
    "Decks",
    ["find(address(this), versionId)", "find(address(this), _nextVersionId - 1)"],
    "decks",
    21,
  ),
  mutant("a card borrowed for one transaction counts", "PepemonCards", ["_anyJustMoved = true;", ""], "decks", 9),
  mutant("a sold card stays in its deck", "PepemonCards", ["sender.departures + 1", "sender.departures"], "decks"),
  mutant("paging past the end reverts", "state/Paging", ["if (offset >= total) return 0;", ""], "catalogue", 19),
];
