import type { Break } from "./checker";

const inFile = (file: string, ...list: [name: string, find: string, replace: string][]): Break[] =>
  list.map(([name, find, replace]) => ({ name, file: `contracts/${file}`, find, replace }));

/** Deliberate bugs, by proof. Each proof needs some, because a proof that passes on broken code shows nothing. */
export const BREAKS: Partial<Record<string, Break[]>> = {
  Shares: [
    ...inFile("demmortal/DrawRecord.sol", ["the odd wei is lost", "(place == 0 ? prize % count : 0)", "0"]),
    ...inFile(
      "pepemon/league/LeagueRules.sol",
      ["a share is rounded up", "(pot * points) / total", "(pot * points + total - 1) / total"],
      ["a claim is a wei too much", "claimed + points) -", "claimed + points) + 1 -"],
      ["ghosts add points", "ghostCount)) / houseCount", "ghostCount)) / houseCount + 1"],
    ),
  ],
  Brackets: inFile("pepemon/tournament/Bracket.sol", [
    "each loser gets the round's whole share",
    "(WHOLE_BPS << roundsLeft)",
    "WHOLE_BPS",
  ]),
  Treasury: inFile(
    "demmortal/rules/TreasuryRules.sol",
    ["rewards reach the prize", "(treasury - prize) / 2", "treasury - prize"],
    ["a prize is a share of what is owed too", "balance - reserved", "balance"],
  ),
  Harvests: inFile(
    "economy/Farm.sol",
    ["an accrual is counted twice", "position.paidIndex = index;", ""],
    ["a second is paid twice", "_indexTime = block.timestamp;", ""],
  ),
  Ratings: [
    ...inFile("pepemon/rules/Elo.sol", ["a win is rounded past K", "divisor / 2", "divisor"]),
    ...inFile("pepemon/league/LeagueRules.sol", [
      "a rating has no ceiling",
      "rating + gain > CEILING ? CEILING : ",
      "",
    ]),
  ],
};
