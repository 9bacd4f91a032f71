// The cases of docs/faults.md that no single area's list breaks.
import type { Mutant } from "./mutant";

type Break = [fault: number, name: string, test: string, find: string, replace: string];

function breaks(contract: string, list: Break[]): Mutant[] {
  return list.map(([fault, name, test, find, replace]) => {
    return { name, file: `contracts/${contract}.sol`, find, replace, tests: [`test/contracts/${test}.test.ts`], fault };
  });
}

const KEPT_SEED = "keptSeed[ticket] != 0 || ";
const PAST_THE_END = "if (offset >= total) return 0;";

export const mutants: Mutant[] = [
  {
    name: "an event does not say when it happens",
    file: "contracts/economy/IFarm.sol",
    find: "/// @notice An account's earnings were minted to it.",
    replace: "",
    tests: ["test/contracts/natspec.test.ts"],
  },
  ...breaks("common/Paging", [
    [19, "paging draws past the end reverts", "demmortal/lottery", PAST_THE_END, ""],
    [19, "paging designs past the end reverts", "pepemon/catalogue", PAST_THE_END, ""],
  ]),
  ...breaks("entropy/BlockHashEntropy", [
    [2, "a reveal whose hash was kept is rolled again", "demmortal/sale", KEPT_SEED, ""],
    [2, "a draw whose hash was kept is voided", "demmortal/lottery", KEPT_SEED, ""],
  ]),
  ...breaks("demmortal/CardSale", [
    [
      12,
      "the owner withdraws the treasury's share of the sale",
      "demmortal/sale",
      "Address.sendValue(payable(_lottery), (msg.value * TREASURY_BPS) / BASIS_POINTS);",
      "",
    ],
  ]),
  ...breaks("demmortal/DemmortalCards", [
    [
      2,
      "a new draw replaces a pending one",
      "demmortal/lottery",
      "_requireUnlocked();\n        (deckSize",
      "(deckSize",
    ],
  ]),
  ...breaks("demmortal/Lottery", [
    [
      2,
      "a void draw's period is drawn again",
      "demmortal/lottery",
      "emit DrawVoided(drawId);",
      "--_earliestPeriod; emit DrawVoided(drawId);",
    ],
    [
      10,
      "a void draw stays pending",
      "demmortal/lottery",
      "draw.outcomes[0] = OutcomeLibrary.VOID.endedAfter(block.number - draw.commitment.commitBlock);",
      "",
    ],
    [
      10,
      "a prize that was won also rolls over",
      "demmortal/prizes",
      "if (first.isShared()) draw",
      "_reserved -= uint128(_prizeOf(draw)); if (first.isShared()) draw",
    ],
    [12, "unclaimed prizes count as free treasury", "demmortal/prizes", ".balance - _reserved;", ".balance;"],
  ]),
  ...breaks("demmortal/deck/Collection", [
    [6, "guilds and traits come from one word", "demmortal/dealing", "RandomStream.TRAITS", "RandomStream.GUILDS"],
  ]),
  ...breaks("demmortal/rules/DeckWalk", [
    [
      20,
      "the first place has no neighbour before it",
      "demmortal/walk",
      "_onRing(walk.place - 1, walk.deckSize)",
      "walk.place == 1 ? 1 : walk.place - 1",
    ],
  ]),
  ...breaks("pepemon/arena/Battles", [
    [
      5,
      "a battle plays a deck that was edited after the commitment",
      "pepemon/battles",
      "_version(record.versionId1)",
      "_version(uint32(DECKS.deck(DECKS.version(record.versionId1).deckId).versionId))",
    ],
    [13, "a refunded battle keeps a fee", "pepemon/battles", "_payFees(player1, ENTRY_FEE);", ""],
    [16, "the arena names the loser", "pepemon/battles", "result.winner == 0 ?", "result.winner == 1 ?"],
  ]),
  ...breaks("pepemon/mode/Fees", [
    [11, "a receiver of fees gets all the gas", "pepemon/payments", "(to, amount, 0)", "(to, amount, gasleft())"],
  ]),
  ...breaks("pepemon/rules/Battle", [
    [
      17,
      "the strong move wipes the hand's bonuses",
      "pepemon/battle",
      "attack += strong ? attacker.strongPower : attacker.normalPower;",
      "attack = strong ? attacker.strongPower : attack + attacker.normalPower;",
    ],
  ]),
];
