// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../entropy/IEntropy.sol";
import {CardInfo, Guild, RuleSet} from "./DemmortalTypes.sol";
import {Outcome} from "./Outcome.sol";

/// @title The cards of Demmortal Treasure
/// @notice An ERC-721 that is sold blind, revealed by committed chance, and played as a deck by one lottery.
///
/// The owner can do these things and no others:
/// - name the lottery, once, before anything is sold;
/// - withdraw the operator's share of the sale;
/// - set the royalty's receiver, and its rate up to 10%;
/// - hand ownership over in two steps, or give it up.
///
/// Buyers trust that the source of chance and the lottery are the published ones. Neither can change once a card is
/// sold. A paged view skips `offset` items, returns up to `limit`, and returns less past the end.
interface IDemmortalCards {
    enum Phase {
        /// The lottery is not named yet, so nothing is sold.
        Setup,
        Sale,
        /// Sold out or past the deadline: `commitReveal` is due.
        Closed,
        /// A ticket is taken: `reveal` is due once it is ready, or `commitReveal` again if it has expired.
        Committed,
        /// Some cards are dealt: `reveal` is due.
        Revealing,
        Revealed
    }

    enum ChangeKind {
        Upgrade,
        Burn
    }

    struct SaleTerms {
        /// Wei for one card.
        uint96 price;
        uint16 maxPerMint;
        /// The Unix time from which nothing is sold.
        uint48 deadline;
        /// The treasury's share of each sale, in basis points. The rest is the operator's.
        uint16 treasuryBps;
        /// The first royalty rate, in basis points. It goes to the treasury until the owner says otherwise.
        uint16 royaltyBps;
    }

    struct CollectionState {
        Phase phase;
        SaleTerms terms;
        address entropy;
        address renderer;
        address lottery;
        /// Ids 1 to `minted` have been sold.
        uint16 minted;
        /// Ids 1 to `dealt` have a guild.
        uint16 dealt;
        /// Zero until the reveal is committed.
        uint48 revealTicket;
        /// Cards that are minted and not burned.
        uint16 supply;
        /// Places in the base deck. Zero until the reveal is complete.
        uint16 deckSize;
        uint16 changeCount;
        /// The draw that locks the deck, or zero.
        uint32 pendingDraw;
    }

    struct CardView {
        uint16 id;
        /// Zero for a burned card, whose `info` stays as it last was.
        address holder;
        /// Until this is true, `info` is all zero and means nothing.
        bool revealed;
        CardInfo info;
    }

    struct Change {
        uint16 cardId;
        ChangeKind kind;
    }

    event LotterySet(address indexed lottery);
    event RoyaltySet(address indexed receiver, uint256 bps);
    event ProceedsWithdrawn(address indexed to, uint256 amount);
    event CardsMinted(address indexed buyer, uint256 firstId, uint256 quantity);
    event RevealCommitted(uint48 ticket, uint256 expectedTime);
    event CardsDealt(uint256 dealt, uint256 minted);
    event CardUpgraded(uint256 indexed id, Guild guild);
    event CardBurned(uint256 indexed id, uint256 potl);

    error NotAContract(address account);
    error MintLimitIsZero();
    error DeadlineHasPassed(uint256 deadline);
    error TreasuryShareTooHigh(uint256 bps);
    error RoyaltyTooHigh(uint256 bps, uint256 maxBps);
    error LotteryAlreadySet(address lottery);
    error LotteryOfOtherCards(address lottery);
    error SaleNotOpen(Phase phase);
    error QuantityOutOfRange(uint256 quantity, uint256 maxPerMint);
    error NotEnoughCardsLeft(uint256 quantity, uint256 left);
    error WrongPayment(uint256 paid, uint256 price);
    error ReceiverIsZero();
    error RevealNotDue(Phase phase);
    error RevealAlreadyCommitted(uint48 ticket);
    error BatchIsEmpty();
    error NotRevealed();
    error NotCardHolder(uint256 id, address caller);
    error DeckLockedByDraw(uint256 drawId);
    error GuildCannotUpgrade(uint256 id, Guild guild);
    error NotEnoughPotl(uint256 id, uint256 potl, uint256 cost);
    error NotTheLottery(address caller);

    /// @notice Owner only, once. Opens the sale, and points royalties at the treasury.
    function setLottery(address lottery) external;

    /// @notice Owner only.
    function setRoyalty(address receiver, uint96 bps) external;

    /// @notice Owner only. Sends the operator's share of all sales so far, which is this contract's whole balance.
    function withdrawProceeds(address payable to) external;

    /// @notice Buys the next `quantity` ids for exactly their price.
    function mint(uint256 quantity) external payable;

    /// @notice Takes the reveal's ticket once the sale has closed. Another is taken only if that one expires, which
    /// anyone prevents by calling `keep(ticket)` on the source of chance, or `reveal`.
    function commitReveal() external;

    /// @notice Deals the next `maxCards` cards, rounded up to a multiple of 16. The batches change no result.
    function reveal(uint256 maxCards) external;

    /// @notice Holder only, while no draw is pending. Spends 3 POTL to move the card one guild up.
    function upgrade(uint256 id) external;

    /// @notice Holder only, while no draw is pending. The card and its POTL are gone for good.
    function burn(uint256 id) external;

    /// @notice Lottery only. Refuses burns and upgrades, and remembers who holds each card at the end of this block.
    function lockDeck(uint32 drawId) external returns (uint16 deckSize, uint16 changeCount);

    /// @notice Lottery only. Shuffles and walks the locked deck, awards POTL, and unlocks it.
    /// @return first The winner, with its holder at the end of the block that locked the deck.
    /// @return second The same for the co-winner, or zero.
    function playDraw(bytes32 key, RuleSet rules) external returns (Outcome first, Outcome second);

    /// @notice Lottery only. Unlocks the deck with no draw.
    function unlockDeck() external;

    // solhint-disable-next-line func-name-mixedcase
    function ENTROPY() external view returns (IEntropy);

    function collectionState() external view returns (CollectionState memory);

    /// @notice Reverts for a card that is not revealed, not minted or burned.
    function cardInfo(uint256 id) external view returns (CardInfo memory);

    /// @notice Minted cards from id `offset + 1`, burned ones included.
    function getCards(uint256 offset, uint256 limit) external view returns (CardView[] memory);

    /// @notice Those of `getCards(offset, limit)` that `holder` holds.
    function getCardsOf(address holder, uint256 offset, uint256 limit) external view returns (CardView[] memory);

    /// @notice The ids in the base deck from place `offset + 1`. Places above the supply are illusions.
    function getBaseDeck(uint256 offset, uint256 limit) external view returns (uint16[] memory ids);

    /// @notice A card's place in the base deck, from 1, and its illusion's, or zero if it has none.
    function placesOf(uint256 id) external view returns (uint256 place, uint256 illusionPlace);

    /// @notice Every burn and upgrade, oldest first. A draw played the deck that its first `changeCount` left.
    function getChanges(uint256 offset, uint256 limit) external view returns (Change[] memory);
}
