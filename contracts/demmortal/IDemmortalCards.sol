// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {IERC4906} from "@openzeppelin/contracts/interfaces/IERC4906.sol";
import {IERC721Metadata} from "@openzeppelin/contracts/interfaces/IERC721Metadata.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {CardInfo, Guild, RuleSet} from "./DemmortalTypes.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";
import {Outcome} from "./Outcome.sol";

/// @title The cards of Demmortal Treasure
/// @notice An ERC-721 that is sold blind, revealed with committed randomness, and played as a deck by one lottery.
///
/// The owner can do these things and no others:
/// - name the craft drops, and the lottery once, before anything is sold;
/// - withdraw the operator's share of the sale;
/// - set the royalty's receiver, and its rate up to 10%;
/// - hand ownership over in two steps, through `IOwned`, or give it up once the sale is over and its proceeds are withdrawn.
///
/// Two rules keep a card safe on any marketplace. Approvals lapse when the reveal's seed is committed. And for a day after
/// its holder spends its POTL or claims its craft piece, only the holder can move it.
///
/// Buyers trust that the source of chance and the lottery are the published ones. Neither can change once a card is
/// sold. A paged view skips `offset` items, returns up to `limit`, and returns fewer at the end of the list.
interface IDemmortalCards is IERC2981, IERC4906, IERC721Metadata, IHoldings {
    enum Phase {
        /// The lottery is not named yet, so nothing is sold.
        Setup,
        Sale,
        /// Sold out or past the deadline: `commitReveal` is due.
        Closed,
        /// The seed is committed. Call `reveal` once it is ready, or `commitReveal` again if it has expired.
        Committed,
        /// Some cards are dealt: `reveal` is due.
        Revealing,
        Revealed
    }

    enum ChangeKind {
        /// One guild up. Only the cards of releases up to 0.3.0 record it.
        Upgrade,
        Burn,
        ToSmith,
        ToEnchant,
        ToBandit,
        ToBeastRider
    }

    struct SaleTerms {
        /// Wei for one card. In a sale in phases, each phase has its own price instead.
        uint96 price;
        uint16 maxPerMint;
        /// The Unix time from which nothing is sold.
        uint48 deadline;
        /// The treasury's share of each sale, in basis points. The rest is the operator's.
        uint16 treasuryBps;
        /// The first royalty rate, in basis points. It goes to the treasury until the owner says otherwise.
        uint16 royaltyBps;
    }

    struct Edition {
        /// How many cards of each guild there are, in the order of `Guild`: 10 to 10,000 in all.
        uint16[6] guildSizes;
        /// The `PhasedSale` that alone sells the cards, or zero if `mint` does.
        address phasedSale;
        /// Ids 1 to `reserve` go to `reserveReceiver` for free, before the sale opens. They are revealed with all other
        /// cards.
        uint16 reserve;
        address reserveReceiver;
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

    /// @notice The owner named the lottery, which opens the sale.
    event LotterySet(address indexed lottery);
    /// @notice The owner named the craft drops whose pieces count in a card's fingerprint.
    event DropsSet(address indexed drops);
    /// @notice ERC-7572. The collection's metadata never changes, so this is emitted only at deployment.
    event ContractURIUpdated();
    /// @notice The royalty got a receiver and a rate: when the lottery was named, or later from the owner.
    event RoyaltySet(address indexed receiver, uint256 bps);
    /// @notice The owner withdrew the operator's share of the sale.
    event ProceedsWithdrawn(address indexed to, uint256 amount);
    /// @notice A buyer got `quantity` cards with consecutive ids.
    event CardsMinted(address indexed buyer, uint256 firstId, uint256 quantity);
    /// @notice The reveal took a ticket, whose seed is expected at this Unix time.
    event RevealCommitted(uint48 ticket, uint256 expectedTime);
    /// @notice A batch of the reveal was dealt. The reveal is complete when `dealt` equals `minted`.
    event CardsDealt(uint256 dealt, uint256 minted);
    /// @notice A holder spent POTL to move a card up to this guild.
    event CardUpgraded(uint256 indexed id, Guild guild);
    /// @notice A holder burned a card that had this many POTL.
    event CardBurned(uint256 indexed id, uint256 potl);

    /// @notice The source of chance, the renderer, the sale, the drops or the lottery that was given has no code.
    error NotAContract(address account);
    /// @notice The deployment allows no card in one purchase.
    error MintLimitIsZero();
    /// @notice The deployment's guilds add up to too few cards, or too many.
    error SupplyOutOfRange(uint256 supply, uint256 minSupply, uint256 maxSupply);
    /// @notice The deployment's reserve leaves no card to sell.
    error ReserveTooLarge(uint256 reserve, uint256 supply);
    /// @notice The sale was to open before the whole reserve is minted.
    error ReserveNotMinted(uint256 left);
    /// @notice `mint` was called where the cards are sold in phases, or `mintFor` by anyone but that sale.
    error SoldOnlyBy(address phasedSale);
    /// @notice The deployment's sale would close now or in the past.
    error DeadlineHasPassed(uint256 deadline);
    /// @notice The deployment gives the treasury more than the whole of a sale.
    error TreasuryShareTooHigh(uint256 bps);
    /// @notice A royalty rate is above its limit.
    error RoyaltyTooHigh(uint256 bps, uint256 maxBps);
    /// @notice The owner tried to name a lottery a second time, or the drops after it.
    error LotteryAlreadySet(address lottery);
    /// @notice The lottery that the owner named was deployed for another collection.
    error LotteryOfOtherCards(address lottery);
    /// @notice A purchase came before the sale opened, or after it closed.
    error SaleNotOpen(Phase phase);
    /// @notice A purchase asks for no card, or for more than one call may buy.
    error QuantityOutOfRange(uint256 quantity, uint256 maxPerMint);
    /// @notice A purchase asks for more cards than remain unsold, or `mintReserve` for more than remain of the reserve.
    error NotEnoughCardsLeft(uint256 quantity, uint256 left);
    /// @notice A purchase did not send exactly the price of all its cards.
    error WrongPayment(uint256 paid, uint256 price);
    /// @notice The proceeds or the reserve were to go to the zero address.
    error ReceiverIsZero();
    /// @notice `commitReveal` or `reveal` was called in the wrong phase.
    error RevealNotDue(Phase phase);
    /// @notice A new ticket was asked for while the reveal's own has not expired.
    error RevealAlreadyCommitted(uint48 ticket);
    /// @notice `reveal` was asked to deal no card.
    error BatchIsEmpty();
    /// @notice The call needs the cards' guilds, and the reveal is not complete.
    error NotRevealed();
    /// @notice Someone other than its holder tried to upgrade or burn a card.
    error NotCardHolder(uint256 id, address caller);
    /// @notice An upgrade, a burn or another draw was tried while a draw is pending.
    error DeckLockedByDraw(uint256 drawId);
    /// @notice The card to upgrade is a Beast Rider or a God.
    error GuildCannotUpgrade(uint256 id, Guild guild);
    /// @notice An upgrade names a guild that is not a rarer mortal one than the card's own.
    error GuildIsNotRarer(uint256 id, Guild guild, Guild to);
    /// @notice The owner tried to give up ownership before the reveal, or with proceeds that only an owner can withdraw.
    error ProceedsWouldBeLocked();
    /// @notice The card to burn is the only one left.
    error LastCardCannotBurn(uint256 id);
    /// @notice An approved account tried to move a card that has lost POTL or a craft piece within the last day.
    error OnlyHolderMoves(uint256 id, uint256 until);
    /// @notice The card to upgrade has fewer POTL than that costs.
    error NotEnoughPotl(uint256 id, uint256 potl, uint256 cost);
    /// @notice Someone other than the lottery tried to lock, play or unlock the deck.
    error NotTheLottery(address caller);

    /// @notice Owner only, before the sale opens. Names the `CraftDrops` of these cards.
    function setDrops(address drops) external;

    /// @notice Owner only, once. Opens the sale, and points royalties at the treasury.
    function setLottery(address lottery) external;

    /// @notice Owner only. Sets who gets the royalty of cards and pieces, and its rate, up to 1,000 basis points.
    function setRoyalty(address receiver, uint96 bps) external;

    /// @notice Owner only. Sends the operator's share of all sales so far, which is this contract's whole balance.
    function withdrawProceeds(address payable to) external;

    /// @notice Buys the next `quantity` ids for exactly their price. Refused where the sale has phases.
    function mint(uint256 quantity) external payable;

    /// @notice The phased sale only. Sells `buyer` the next `quantity` ids, for the ether that comes with the call.
    function mintFor(address buyer, uint256 quantity) external payable;

    /// @notice Sends the next `quantity` cards of the reserve to its receiver. Anyone may.
    function mintReserve(uint256 quantity) external;

    /// @notice Commits the reveal to a future seed (a ticket), once the sale has closed. It can be called again only if
    /// that seed expires, which anyone can prevent by calling `keep(ticket)` on the source of chance, or `reveal`.
    function commitReveal() external;

    /// @notice Deals the next `maxCards` cards, rounded up to a multiple of 16. The batch size does not affect the
    /// result.
    function reveal(uint256 maxCards) external;

    /// @notice Holder only, while no draw is pending. Spends 3 POTL to move the card to any rarer mortal guild.
    function upgrade(uint256 id, Guild to) external;

    /// @notice Holder only, while no draw is pending. The card and its POTL are gone for good. The last card stays.
    function burn(uint256 id) external;

    /// @notice Starts the day in which only its holder can move this card. It does nothing unless the drops call it.
    function noteClaimedPiece(uint256 id) external;

    /// @notice The Unix time from which an approved account can move this card again. Zero if it always could.
    function holderOnlyUntil(uint256 id) external view returns (uint256);

    /// @notice Lottery only. Refuses burns and upgrades, and remembers who holds each card at the end of this block.
    function lockDeck(uint32 drawId) external returns (uint16 deckSize, uint16 changeCount);

    /// @notice Lottery only. Shuffles and walks the locked deck, awards POTL, and unlocks it.
    /// @return first The winner, with its holder at the end of the block that locked the deck.
    /// @return second Like `first`, for the co-winner, or zero.
    function playDraw(bytes32 key, RuleSet rules) external returns (Outcome first, Outcome second);

    /// @notice Lottery only. Unlocks the deck with no draw.
    function unlockDeck() external;

    /// @notice The source of chance of the reveal and of every draw.
    // solhint-disable-next-line func-name-mixedcase
    function ENTROPY() external view returns (IEntropy);

    /// @notice The contract that makes the cards' metadata.
    // solhint-disable-next-line func-name-mixedcase
    function RENDERER() external view returns (IDemmortalRenderer);

    /// @notice The contract that `setDrops` named.
    function craftDrops() external view returns (address);

    /// @notice The guilds' sizes, who sells the cards, and the reserve. Its selector is an ERC-165 id of the cards.
    function edition() external view returns (Edition memory);

    /// @notice How many cards are minted and not burned.
    function totalSupply() external view returns (uint256);

    /// @notice ERC-7572 metadata of the collection.
    function contractURI() external view returns (string memory);

    /// @notice ERC-5646. It changes with a card's reveal, guild or POTL, and when the card gets a craft piece.
    function getStateFingerprint(uint256 id) external view returns (bytes32);

    /// @notice The sale's terms and progress, the contracts that the cards rely on, and the deck's size.
    function collectionState() external view returns (CollectionState memory);

    /// @notice A card's guild, traits and POTL. Reverts for one that is not revealed, not minted or burned.
    function cardInfo(uint256 id) external view returns (CardInfo memory);

    /// @notice The parts of `cardInfo` that can change. It spares a contract the gas of working out the traits.
    function guildAndPotl(uint256 id) external view returns (Guild guild, uint256 potl);

    /// @notice Minted cards from id `offset + 1`, burned ones included.
    function getCards(uint256 offset, uint256 limit) external view returns (CardView[] memory);

    /// @notice Those of `getCards(offset, limit)` that `holder` holds.
    function getCardsOf(address holder, uint256 offset, uint256 limit) external view returns (CardView[] memory);

    /// @notice A card's place in the base deck, from 1, and its illusion's, or zero if it has none.
    function placesOf(uint256 id) external view returns (uint256 place, uint256 illusionPlace);

    /// @notice Every burn and upgrade, oldest first. A draw's deck is the one that results from the first `changeCount`
    /// of them.
    function getChanges(uint256 offset, uint256 limit) external view returns (Change[] memory);
}
