import { breaks, type Mutant } from "./mutant";

const FOLDER = "contracts/pepemon/tournament";
const ENTRIES_TEST = "test/contracts/pepemon/tournament-entries.test.ts";
const PLAY_TEST = "test/contracts/pepemon/tournament-play.test.ts";
const KEEPER_TEST = "test/ops/tournaments.test.ts";

export const mutants: Mutant[] = [
  ...breaks(`${FOLDER}/SealedEntries.sol`, ENTRIES_TEST, [
    [
      "entry is open in the second in which it closes",
      "block.timestamp < t.closesAt && !isFullDuel",
      "block.timestamp <= t.closesAt && !isFullDuel",
      4,
    ],
    [
      "a sealed hash is not bound to its player",
      "tournamentId, player, pepemonId, actionIds, salt));",
      "tournamentId, pepemonId, actionIds, salt));",
    ],
    ["a duel opens while the foe can still enter", "t.entered == 2 && t.places == 2", "t.places == 2"],
    ["an entry is opened twice", " && !_isOpen(t, entry)", ""],
    ["a stranger enters a duel", "return players.length == 0;", "return true;"],
  ]),
  ...breaks(`${FOLDER}/LentDecks.sol`, ENTRIES_TEST, [
    ["an illegal deck is opened", "formats.checkDesigns(formatId, designIds);", "", 18],
    ["a design that is newer than the tournament is opened", "designId <= designCount", "designId <= designCount + 9"],
  ]),
  ...breaks(`${FOLDER}/Knockout.sol`, PLAY_TEST, [
    ["a tournament whose seed is ready is called off", "_requireExpired(t.ticket);", "", 2],
    ["a sealed entry's stake is won", "uint256(t.stake) * t.opened", "uint256(t.stake) * t.entered", 10],
    ["an expired block hash frees a sealed stake", "t.ticket != 0 && ENTROPY.refundsOnExpiry()", "t.ticket != 0"],
    ["the fee for an opening that never came is kept", "(_isOpen(t, entry) ? 0 : OPEN_FEE)", "0"],
    [
      "a token settles from within a prize",
      "function settle(uint256 tournamentId, uint256 count) external nonReentrant",
      "function settle(uint256 tournamentId, uint256 count) external",
      11,
    ],
    ["a settler is paid the same fees again", "t.fees -= uint96(earned);", "", 12],
    ["the loser of a match goes on", "t.results |= seat << matchId;", "t.results |= (1 - seat) << matchId;", 16],
  ]),
  ...breaks(`${FOLDER}/Bracket.sol`, PLAY_TEST, [
    [
      "the bracket's shuffle favours some seats",
      "i + (RandomStream.word(streamKey, i) % (count - i))",
      "RandomStream.word(streamKey, i) % count",
      7,
    ],
    ["the games of a match share a stream", " | (matchId << 8) | game;", " | (matchId << 8);", 8],
    ["each semi-finalist gets the round's whole share", "(WHOLE_BPS << roundsLeft)", "WHOLE_BPS", 10],
  ]),
  ...breaks("src/modes/tournaments/sdk/open.ts", KEEPER_TEST, [
    [
      "a deck goes to the RPC while entry is open",
      "  checkOpening(tournament);\n  return sendOpening",
      "  return sendOpening",
    ],
  ]),
  ...breaks("src/modes/tournaments/sdk/enter.ts", KEEPER_TEST, [
    ["a deck is timelocked to a round that is out", "signedAt >= closesAt", "false"],
  ]),
  ...breaks("src/modes/tournaments/sdk/proof.ts", "test/sdk/tournaments/verify.test.ts", [
    [
      "the verifier takes a tournament's games on trust",
      "gamesHash: gamesHashOf(trace),",
      "gamesHash: record.gamesHash,",
      21,
    ],
  ]),
];
