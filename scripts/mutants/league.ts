import type { Mutant } from "./mutant";

type Break = [name: string, find: string, replace: string, fault?: number];

function breaks(file: string, test: string, list: Break[]): Mutant[] {
  return list.map(([name, find, replace, fault]) => ({
    name,
    file,
    find,
    replace,
    tests: [`test/${test}.test.ts`],
    fault,
  }));
}
const inContract = (contract: string, test: string, list: Break[]) =>
  breaks(`contracts/pepemon/${contract}.sol`, `contracts/pepemon/${test}`, list);

export const mutants: Mutant[] = [
  ...inContract("League", "league", [
    ["a league entry's seed is known", "ENTROPY.nextTicket()", "block.number - 1", 1],
    [
      "a league entry can be forfeited before it expires",
      "_requireExpired(_unsettled(battleId).ticket);",
      "_unsettled(battleId);",
      2,
    ],
    [
      "league battles of one block meet the same place",
      "LeagueRules.FOE_STREAM, battleId,",
      "LeagueRules.FOE_STREAM, 1,",
      8,
    ],
    ["a league battle is settled and paid twice", "require(entry.result == Result.Pending,", "require(true,", 10],
    ["the league rewards the loser", "fight.winner == 0", "fight.winner == 1", 16],
    ["a loan passes for a checked deck", "last.onLoan || ", "", 18],
    ["a player has many league entries at once", "require(lastId == 0 ||", "require(true ||", 28],
    ["a deck that loses becomes a ghost", "if (won) {", "{"],
    ["a win over a ghost earns as much as any", "pointsOfWin(foe.ghostOf != 0,", "pointsOfWin(false,"],
    ["the settler gets the pot's part too", "ENTRY_FEE - POT_FEE", "ENTRY_FEE"],
    ["a refund goes to whoever ends the entry", "_payFees(account,", "_payFees(msg.sender,"],
    ["a refunded entry feeds the pot", "++played.refunded;", ""],
  ]),
  ...inContract("league/Pools", "league", [
    ["a pool takes ghosts from after the entry", "uint256 end = entry.winsBefore;", "uint256 end = list.size();", 5],
    ["a player meets their own ghost", "return player == entry.player;", "return false;"],
    ["one account fills a pool", ".player == player) return true;", ".player == player) continue;"],
    [
      "ghosts outnumber the house",
      "Math.min(offered.houseCount, LeagueRules.GHOST_PLACES)",
      "LeagueRules.GHOST_PLACES",
    ],
  ]),
  ...inContract("league/LeagueRules", "league", [
    ["an expired entry costs less than a loss", "ILeague.Result.Expired ? 0 :", "ILeague.Result.Expired ? 31 :", 2],
    ["a league rating falls through the floor", "Elo.FLOOR + Elo.K ?", "Elo.K ?", 19],
  ]),
  ...inContract("league/Seasons", "league", [
    [
      "a season takes an entry in the second of its end",
      "block.timestamp < found.end",
      "block.timestamp <= found.end",
      4,
    ],
    ["the owner begins a season inside another", "Math.max(start, earliest)", "start", 12],
    [
      "the owner cancels a season that has started",
      "seasonId == schedule().nextId",
      "seasonId == _schedule.nextId",
      12,
    ],
    ["a renewed season runs into the planned one", "if (_schedule.nextId != 0) end =", "if (false) end ="],
    ["renewal cannot be stopped", "require(_schedule.renews,", "require(true,"],
  ]),
  ...inContract("league/Pots", "league-pots", [
    ["a league prize is claimed twice", "!player.claimed && ", "", 11],
    ["a pot is claimed before its battles are settled", "require(ended.unsettled == 0,", "require(true,", 13],
    ["entrants get nothing back of a pot with no points", " + POT_FEE * player.losses", ""],
  ]),
  ...inContract("league/LeagueRules", "league-pots", [
    ["a pot keeps its odd wei", "claimed + points) - paidFor(pot, total, claimed)", "points)", 10],
  ]),
  ...inContract("state/Rankings", "rankings", [
    [
      "a growing ranking forgets its players",
      "ranking.nodes[height + 1][0] = _highest(ranking.nodes[height][0]);",
      "",
      15,
    ],
  ]),
  ...inContract("PepemonCards", "held-cards", [
    ["a card that was sent is not found", "_pages[to].add(cardId, cardId);", ""],
  ]),
  ...breaks("src/modes/league/sdk/battle-proof.ts", "sdk/league", [
    ["the check of a league battle believes its foe", "foePlace: foe.place,", "", 21],
    [
      "the check of a league battle believes its pool",
      "const pool = leaguePool(record, houseMetIn(record, house), recentWins);",
      "const pool = evidence.pool;",
      21,
    ],
  ]),
  ...breaks("src/modes/league/sdk/sides.ts", "sdk/league", [
    ["a ghost on loan is shown as a house deck", "ghostOf === null ?", "ghostOf === null || deck.isHouse ?"],
  ]),
  ...breaks("src/modes/league/sdk/season-proof.ts", "sdk/league", [
    ["the check of a season believes its payments", "if (payments) findings", "if (payments && false) findings", 21],
  ]),
];
