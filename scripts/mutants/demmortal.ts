import type { Mutant } from "./mutant";

type Break = [name: string, test: string, find: string, replace: string, fault?: number];

function breaks(file: string, list: Break[]): Mutant[] {
  return list.map(([name, test, find, replace, fault]) => {
    return {
      name,
      file: `contracts/demmortal/${file}`,
      find,
      replace,
      tests: [`test/contracts/demmortal/${test}.test.ts`],
      fault,
    };
  });
}

export const mutants: Mutant[] = [
  ...breaks("rules/DeckWalk.sol", [
    ["the walk calls place 0", "walk", "rawMod(number + deckSize - 1, deckSize) + 1", "rawMod(number, deckSize)", 20],
    [
      "the last place has no neighbour after it",
      "walk",
      "_onRing(walk.place + 1, walk.deckSize)",
      "walk.place == walk.deckSize ? 0 : walk.place + 1",
      20,
    ],
    ["a score of 50 reveals the treasure", "walk", "own > SCORE_LIMIT", "own >= SCORE_LIMIT", 16],
    ["an Enchant plays on after revealing", "walk", "walk.advertised || !_reveals(own + power, other)", "true", 17],
    ["a winner earns a POTL", "walk", "_removeEarner(walk, walk.winner);", ""],
    ["a card earns a POTL for each play", "walk", "if (word & bit == 0) ", ""],
  ]),
  ...breaks("rules/LazyShuffle.sol", [
    [
      "the shuffle favours its first undealt card",
      "shuffle",
      "rawMod(word, undealt);",
      "rawMod(word % 5, undealt);",
      7,
    ],
    [
      "a number that was swapped twice is dealt twice",
      "shuffle",
      "(, earlier) = _find(swaps, earlier)",
      "earlier = 0",
      7,
    ],
    ["a cell is written one byte short", "shuffle", "28, 4)", "28, 3)", 7],
    ["keys with one home share a value", "shuffle", "value >> 16 == key", "true", 7],
  ]),
  ...breaks("rules/Traits.sol", [
    ["C# and M# are cut from the same digit", "packing", "Traits.unwrap(traits) / 72 + 1", "c(traits)", 6],
  ]),
  ...breaks("deck/PageIndex.sol", [
    ["a page's first card is sought in the page before", "page-index", "rest >= second", "rest > second"],
    ["a group's third page is left out of its total", "page-index", " + ((pages >> 10) & FIRST_PAGES)", ""],
  ]),
  ...breaks("deck/CardPage.sol", [["a POTL count wraps into the guild", "packing", "< MAX_POTL", "<= MAX_POTL"]]),
  ...breaks("deck/BaseDeck.sol", [
    [
      "a burned Beast Rider's illusion stays",
      "cards",
      "if (cards.riders().get(offset) != 0) deck.illusions.add(page, -1);",
      "",
    ],
  ]),
  ...breaks("CardSale.sol", [
    ["the reveal's seed is known at its commitment", "sale", "ENTROPY.nextTicket();", "uint48(block.number - 1);", 6],
    [
      "a reveal can be rolled again at will",
      "sale",
      "ENTROPY.status(_revealTicket) == IEntropy.Status.Expired",
      "true",
      2,
    ],
    [
      "cards are sold in the second that closes the sale",
      "sale",
      "block.timestamp < DEADLINE",
      "block.timestamp <= DEADLINE",
      4,
    ],
    ["the owner swaps the lottery", "sale", "require(_lottery == address(0), LotteryAlreadySet(_lottery));", "", 12],
  ]),
  ...breaks("DemmortalCards.sol", [
    ["a fingerprint misses a piece", "drops", "guild, potl, pieces));", "guild, potl));", 33],
    [
      "cards change during a draw",
      "cards",
      "NotCardHolder(id, msg.sender));\n        _requireUnlocked();",
      "NotCardHolder(id, msg.sender));",
      5,
    ],
    ["a burn is left out of the history", "cards", "_log(id, uint256(ChangeKind.Burn));", "", 21],
  ]),
  ...breaks("DrawLock.sol", [
    ["a prize goes to whoever holds the card at the settlement", "prizes", "_anyDeparture = true;", "", 9],
    ["a borrower at the commitment wins", "prizes", "_moment() > _lockedAt", "_moment() >= _lockedAt", 9],
    ["a buyer who has seen the beacon wins on Arbitrum", "draw-lock", " + block.timestamp", "", 9],
    ["a buyer who has seen the hash wins on Base", "draw-lock", "block.number + ", "", 9],
  ]),
  ...breaks("DrawRecord.sol", [
    ["a shared prize is paid whole to each", "prizes", "prize / count", "prize", 10],
    ["the odd wei is lost", "prizes", "prize % count", "0", 10],
    ["a prize is paid twice", "prizes", "draw.outcomes[i] = draw.outcomes[i].claimed();", "", 11],
  ]),
  ...breaks("rules/TreasuryRules.sol", [
    ["rewards reach money that is owed", "prizes", "(treasury - prize) / 2", "treasury", 12],
  ]),
  ...breaks("Lottery.sol", [
    ["a draw's seed is known at its commitment", "lottery", "ENTROPY.nextTicket();", "uint48(block.number - 1);", 1],
    ["a loser voids a draw", "lottery", "ENTROPY.status(ticket) == IEntropy.Status.Expired", "true", 2],
    ["a draw's stream is not its own", "lottery", "address(this), drawId, ENTROPY", "address(0), drawId, ENTROPY", 8],
    ["a void draw's prize is locked for good", "lottery", "_reserved -= uint128(_prizeOf(draw));", "", 13],
    [
      "a keeper that refuses ether fails",
      "prizes",
      "emit RewardRefused(msg.sender, reward);",
      "revert PaymentRefused(msg.sender, reward);",
      11,
    ],
    [
      "a claim reads every earlier draw",
      "prizes",
      "uint256 total = 0;",
      "uint256 total = 0;\nfor (uint256 id = 1; id <= _drawCount; ++id) _knownDraw(id);",
      15,
    ],
  ]),
  ...breaks("CraftDrops.sol", [
    ["every guild gets craft pieces", "drops", " && card.info.guild == Guild.Smith", ""],
    [
      "an airdrop strands a piece in an escrow",
      "drops",
      "holder.code.length == 0) return",
      "holder != address(0)) return",
      32,
    ],
    ["pieces are not counted", "drops", "++totalSupply;", "", 34],
  ]),
  ...breaks("PhasedSale.sol", [
    ["a wallet's cards are not counted", "edition", "_bought[msg.sender][phase] += uint16(quantity);", ""],
    ["a phase is open in its last second", "edition", "block.timestamp < terms.end", "block.timestamp <= terms.end"],
  ]),
  ...breaks("../common/PackedCards.sol", [
    [
      "a card goes to its own collection",
      "edition",
      "require(to != address(this), ERC721InvalidReceiver(to));",
      "",
      31,
    ],
  ]),
];
