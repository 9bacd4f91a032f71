// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IFights} from "./mode/IFights.sol";
import {IPayments} from "./mode/IPayments.sol";

/// @title Pepemon tournaments: sealed decks, single elimination
/// @notice Players enter with a hash of their deck's designs. Every legal design is lent, so they need no cards. When
/// entry has closed the entries are opened, and only then is a seed committed, which draws the bracket and plays every
/// game. A stake whose entry stays sealed remains in this contract for ever, and no function can move it. Tournament
/// ids count from 1, and entries from 0. There is no owner, and a tournament's creator has no power over it.
/// @dev It trusts the formats and the source of chance that it was deployed with. PPDEX must not change balances by
/// itself.
interface ITournaments is IPayments, IFights {
    enum Phase {
        None,
        /// Entry is open.
        Entering,
        /// Entry has closed, or both players of a duel have entered. Entries can be opened.
        Opening,
        /// Its time is up with an entry still sealed, and it waits for `start`.
        Due,
        /// Its seed is committed, and games are left to settle.
        Playing,
        /// The pot is paid. It has a champion, unless no entry was opened.
        Finished,
        /// It is called off, and stakes are left to send back.
        Refunding,
        /// It was called off, and its refunds are done.
        Refunded
    }

    /// @param places 2 to 256.
    /// @param games The most games in a match: 1, 3 or 5.
    /// @param stake What each player puts up, in PPDEX.
    /// @param closesAt The Unix time from which nobody can enter.
    /// @param openingSeconds How long after that an entry can be opened.
    /// @param shares The pot in basis points, for the champion, the runner-up, the two who lose a semi-final together,
    /// and the four who lose a quarter-final together. The champion also gets the shares of empty places, and any
    /// rounding remainder.
    struct Terms {
        uint32 formatId;
        uint16 places;
        uint8 games;
        uint96 stake;
        uint40 closesAt;
        uint32 openingSeconds;
        uint16[4] shares;
    }

    /// @notice The drand network to which clients encrypt their entries' keys. The contract itself never uses it.
    /// @param publicKey A compressed point of BLS12-381's G2.
    /// @param marginSeconds How long after entry closes the round comes that decrypts them.
    struct Timelock {
        bytes32[3] publicKey;
        uint40 genesisTime;
        uint32 periodSeconds;
        uint32 marginSeconds;
    }

    /// @param openFee In wei. Each entry pays it, for whoever opens that entry. If nobody does, it goes back.
    /// @param gameFee In wei. Each entry pays it once for each game of a match. Whoever settles earns it for each game
    /// played, and once for each entry that ends without losing a match. The rest goes back.
    struct Settings {
        address decks;
        address formats;
        address entropy;
        address ppdex;
        uint64 openFee;
        uint64 gameFee;
        Timelock timelock;
    }

    /// @param isByInvitation Whether only `invited` may enter.
    /// @param ticket Zero until the seed is committed.
    /// @param stepsLeft The most games still to play, plus the entries still to refund.
    /// @param fees The wei that is still to be earned or sent back.
    /// @param results Bit m is the seat that won match m, once that is played. Match 1 is the final.
    /// @param gamesHash A running hash of the result of every game so far, as docs/randomness.md defines it.
    struct TournamentView {
        uint256 id;
        Phase phase;
        address creator;
        Terms terms;
        bool isByInvitation;
        uint16 entered;
        uint16 opened;
        uint48 ticket;
        uint16 stepsLeft;
        uint96 fees;
        uint256 results;
        bytes32 gamesHash;
    }

    struct EntryView {
        address player;
        bytes32 commitment;
        bool isOpen;
    }

    struct LiveTournament {
        uint256 id;
        Phase phase;
    }

    /// @notice Someone made a tournament.
    event TournamentCreated(uint256 indexed tournamentId, address indexed creator);
    /// @notice A tournament's creator invited a player.
    event Invited(uint256 indexed tournamentId, address indexed player);
    /// @notice A player entered a tournament with a sealed deck.
    event Entered(uint256 indexed tournamentId, address indexed player, bytes32 commitment);
    /// @notice An entry was opened. `deckOf` gives its designs.
    event Opened(uint256 indexed tournamentId, address indexed player, bytes32 salt);
    /// @notice Opening is over, and the bracket and the games wait for this ticket's seed.
    event TournamentStarted(uint256 indexed tournamentId, uint48 ticket);
    /// @notice One game of a match was fought. Games count from 0.
    event GamePlayed(uint256 indexed tournamentId, uint256 matchId, uint256 game, address indexed winner);
    /// @notice A prize, or a stake that goes back, was sent to a player or is kept for them to claim.
    event PlayerPaid(uint256 indexed tournamentId, address indexed player, uint256 amount);
    /// @notice The part of an entry's fee that paid for no work was sent back, or is kept for the player to claim.
    event FeeReturned(uint256 indexed tournamentId, address indexed player, uint256 amount);
    /// @notice An entry stayed sealed, so its stake goes to nobody.
    event StakeForfeited(uint256 indexed tournamentId, address indexed player, uint256 amount);
    /// @notice A tournament has its champion.
    event TournamentWon(uint256 indexed tournamentId, address indexed champion);
    /// @notice A tournament had a single entry, or a seed that expired.
    event TournamentCalledOff(uint256 indexed tournamentId);
    /// @notice A batch of a called-off tournament's entries was refunded, and `entriesLeft` remain.
    event EntriesRefunded(uint256 indexed tournamentId, uint256 entriesLeft);

    /// @notice A tournament to create has too few places or too many.
    error PlacesOutOfRange(uint256 places, uint256 minPlaces, uint256 maxPlaces);
    /// @notice A tournament to create has matches of another length than 1, 3 or 5 games.
    error GamesNotAllowed(uint256 games);
    /// @notice A tournament to create has shares that are not the whole pot.
    error PrizeSharesDoNotAddUp(uint256 totalBps);
    /// @notice A tournament to create would close its entry in the past, or too far ahead.
    error ClosingTimeOutOfRange(uint256 closesAt, uint256 earliest, uint256 latest);
    /// @notice A tournament to create would give too little time to open entries, or too much.
    error OpeningTimeOutOfRange(uint256 openingSeconds, uint256 minSeconds, uint256 maxSeconds);
    /// @notice A tournament to create invites a single player, or too many.
    error InvitationsOutOfRange(uint256 count, uint256 maxCount);
    /// @notice A tournament to create invites the zero address, which can never enter.
    error ZeroAddressInvited();
    /// @notice No tournament has this id.
    error UnknownTournament(uint256 tournamentId);
    /// @notice What was asked of a tournament cannot be done in the phase that it is in.
    error TournamentInWrongPhase(uint256 tournamentId, Phase phase);
    /// @notice All the places of the tournament to enter are taken.
    error TournamentIsFull(uint256 tournamentId);
    /// @notice The tournament to enter is for other players.
    error NotInvited(uint256 tournamentId, address player);
    /// @notice A player tried to enter one tournament twice.
    error AlreadyEntered(uint256 tournamentId, address player);
    /// @notice The tournament to enter has another stake than the caller agreed to.
    error TournamentStakeDiffers(uint256 actualStake);
    /// @notice An entry's hash is zero.
    error CommitmentIsZero();
    /// @notice An entry's envelope has too many bytes.
    error EnvelopeTooLong(uint256 length, uint256 maxLength);
    /// @notice The entry to open does not exist, or is open already.
    error EntryIsNotSealed(uint256 tournamentId, uint256 entry);
    /// @notice The designs and salt given are not those of the entry's hash.
    error SecretDoesNotFit(uint256 tournamentId, uint256 entry);
    /// @notice The deck to open is not one Pepemon and 40 to 60 action designs in ascending order.
    error MalformedSealedDeck();
    /// @notice The deck to open has a design that did not exist when the tournament was created.
    error DesignIsTooNew(uint256 designId);
    /// @notice A tournament has no entry with this number.
    error UnknownEntry(uint256 tournamentId, uint256 entry);

    /// @notice Makes a tournament. Entry must close within 30 days, and opening lasts from three of the timelock's
    /// margins to 30 days.
    /// @param invitedPlayers Who may enter: 2 to 256 accounts, or none for everyone.
    function create(Terms calldata terms, address[] calldata invitedPlayers) external returns (uint256 tournamentId);

    /// @notice Does `create` and then `enter`. The id is not known in advance, so the commitment has
    /// `uint256(keccak256(abi.encode(terms)))` in its place.
    function createAndEnter(
        Terms calldata terms,
        address[] calldata invitedPlayers,
        bytes32 commitment,
        bytes calldata envelope
    ) external payable returns (uint256 tournamentId);

    /// @notice Takes the stake, and a fee of `openFee + games * gameFee`. An entry cannot be changed or withdrawn.
    /// @param stake The one that the caller has seen, in case a reorg has given the id to another tournament.
    /// @param commitment `keccak256(abi.encode(chainId, thisContract, tournamentId, player, pepemonId, actionIds, salt))`
    /// @param envelope The entry's secret as the player's client encrypted it, in at most 1,024 bytes. It is stored unread.
    function enter(
        uint256 tournamentId,
        uint256 stake,
        bytes32 commitment,
        bytes calldata envelope
    ) external payable returns (uint256 entry);

    /// @notice Opens an entry, whose deck must be legal. Anyone may, and earns `openFee`. Opening the last entry also
    /// commits the seed.
    /// @param pepemonId The Pepemon's design.
    /// @param actionIds The design of each action card, in ascending order.
    function open(
        uint256 tournamentId,
        uint256 entry,
        uint256 pepemonId,
        uint256[] calldata actionIds,
        bytes32 salt
    ) external;

    /// @notice Commits the seed of a tournament that is due, or refunds its only entry. Anyone may.
    /// @dev A tournament waits for a seed even if fewer than two entries were opened. The seed's arrival shows that
    /// drand had not stopped, and only then are sealed stakes forfeited.
    function start(uint256 tournamentId) external;

    /// @notice Takes up to `count` steps, once the seed is ready or the tournament is called off. A step is a game, or
    /// the refund of one entry. Anyone may, and earns `gameFee` for each step and once more for paying the champion.
    function settle(uint256 tournamentId, uint256 count) external;

    /// @notice Calls off a tournament whose seed expired unread, for good, and goes on as `settle`. Anyone may. The
    /// stakes of opened entries go back. If drand has stopped, so do sealed stakes and all unspent fees, and the caller
    /// earns nothing.
    function release(uint256 tournamentId, uint256 count) external;

    /// @notice The contracts that it relies on, its fees and its timelock. They never change.
    function settings() external view returns (Settings memory);

    /// @notice How many tournaments were ever made, which is also the highest id.
    function tournamentCount() external view returns (uint32);

    /// @notice A tournament's terms, and how far it has come. Reverts for an unknown id.
    function tournament(uint256 tournamentId) external view returns (TournamentView memory);

    /// @notice Who may enter. Empty if everyone may.
    function invited(uint256 tournamentId) external view returns (address[] memory);

    /// @notice All of a tournament's entries, in the order of entering.
    function entries(uint256 tournamentId) external view returns (EntryView[] memory);

    /// @notice How many designs the catalogue had when a tournament was created. Later ones are not legal in it.
    function designCountOf(uint256 tournamentId) external view returns (uint256);

    /// @notice The envelope that an entry was made with.
    function envelopeOf(uint256 tournamentId, uint256 entry) external view returns (bytes memory);

    /// @notice The designs that an entry was opened to. Zero and empty while it is sealed.
    function deckOf(
        uint256 tournamentId,
        uint256 entry
    ) external view returns (uint256 pepemonId, uint256[] memory actionIds);

    /// @notice The entries in the order of their seats in the bracket. Empty until a game is played.
    function seating(uint256 tournamentId) external view returns (bytes memory);

    /// @notice For each entry, the PPDEX that it has been sent so far, or that was kept for it to claim.
    function payouts(uint256 tournamentId) external view returns (uint256[] memory);

    /// @notice Up to `count` ids of the tournaments that a player has entered, oldest first, from position `offset` on.
    /// @return ids The page.
    /// @return total How many there are in all.
    function tournamentsOf(
        address player,
        uint256 offset,
        uint256 count
    ) external view returns (uint256[] memory ids, uint256 total);

    /// @notice Like `tournamentsOf`, for those in which the player's entry is not yet knocked out, paid or refunded.
    /// They are in no order.
    function unfinishedOf(
        address player,
        uint256 offset,
        uint256 count
    ) external view returns (uint256[] memory ids, uint256 total);

    /// @notice Looks at up to `count` of a player's invitations, newest first, after skipping `skip` of them.
    /// @return ids Those tournaments that the player can still enter.
    /// @return hasMore Whether an older invitation may still be open.
    function invitationsOf(
        address player,
        uint256 skip,
        uint256 count
    ) external view returns (uint256[] memory ids, bool hasMore);

    /// @notice Up to `count` of the tournaments that have an entry and have not ended, from position `offset` on. One
    /// that ends gives its position to the last.
    /// @return page Their ids and phases, which say what work there is.
    /// @return total How many there are in all.
    function liveTournaments(
        uint256 offset,
        uint256 count
    ) external view returns (LiveTournament[] memory page, uint256 total);
}
