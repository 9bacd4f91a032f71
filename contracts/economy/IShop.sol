// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {ICardMinter} from "../pepemon/ICardMinter.sol";
import {ICatalogue} from "../pepemon/ICatalogue.sol";
import {IFormats} from "../pepemon/IFormats.sol";
import {IPayments} from "../pepemon/mode/IPayments.sol";
import {Rarity} from "../pepemon/PepemonTypes.sol";
import {IGameCoin} from "./IGameCoin.sol";
import {IPackLedger} from "./IPackLedger.sol";
import {IWorkshop} from "./IWorkshop.sol";
import {Currency, Kit, Price} from "./ShopTypes.sol";

// solhint-disable func-name-mixedcase

/// @title Starter kits and booster packs, for PPDEX or the in-game coin
/// @notice The owner's powers, besides handing ownership on or giving it up, are to add a kit or a pack, and to move the
/// start of its sale until that has begun. The owner cannot change or remove one that is on sale, set a price, alter the
/// odds, touch a sold pack, or get a card without paying for it.
/// But whoever controls the treasury gets back the PPDEX that they pay, so cards cost them only gas, and so do the
/// coins that those cards scrap for.
///
/// Coins are burned, and PPDEX goes to the treasury, which bears any fee that PPDEX takes on a
/// transfer. The shop trusts the catalogue, formats, cards and source of chance that it was deployed with.
///
/// The shop holds the fees of sealed packs, and payments that it could not deliver. Under drand it also holds each
/// sealed pack's price, which goes back if drand stops. That needs a PPDEX which takes no fee on a transfer.
///
/// A pack belongs to a format, and holds only designs that are legal in it. It gives that format's fixed commons, and
/// an opened one gives five drawn cards as well, of which the last is a rare or better. A pack whose block hash expires
/// gives only the fixed commons, so a buyer never gains by letting that happen.
interface IShop is IPayments, IPackLedger, IWorkshop {
    /// @notice The contracts and the account that a shop is deployed with.
    struct Parts {
        ICatalogue catalogue;
        IFormats formats;
        ICardMinter cards;
        IEntropy entropy;
        IERC20 ppdex;
        IGameCoin coin;
        /// Zero has the income follow the owner.
        address treasury;
    }

    /// @notice The owner put a kit on sale.
    event KitAdded(uint256 indexed kitId, string name);
    /// @notice The owner put a format's pack on sale.
    event PackAdded(uint256 indexed formatId);
    /// @notice The owner moved the start of a kit's sale.
    event KitRescheduled(uint256 indexed kitId, uint40 saleStart);
    /// @notice The owner moved the start of a pack's sale.
    event PackRescheduled(uint256 indexed formatId, uint40 saleStart);
    /// @notice A kit was paid for, and `buyer` got its cards with ids from `firstCardId` on. Another account may have paid.
    event KitBought(uint256 indexed kitId, address indexed buyer, Currency currency, uint256 paid, uint256 firstCardId);
    /// @notice A buyer paid for a pack, which stays sealed until its ticket's seed exists. One for each pack.
    event PackBought(uint256 indexed packId, address indexed buyer, Currency currency, uint256 paid, uint48 ticket);
    /// @notice A pack's drawn cards and fixed commons were minted to its buyer.
    event PackOpened(uint256 indexed packId, address indexed buyer, uint256 firstCardId);
    /// @notice A pack's seed had expired, and its buyer got the fixed commons alone.
    event PackReleased(uint256 indexed packId, address indexed buyer, uint256 firstCardId);
    /// @notice drand had stopped, and a pack's price and fee went back to its buyer.
    event PackRefunded(uint256 indexed packId, address indexed buyer);

    /// @notice One of the contracts that the deployment names has no code.
    error ShopPartHasNoCode(address part);
    /// @notice The deployment prices a pack or a common at nothing, in either token.
    error PriceIsZero();
    /// @notice The deployment's odds do not add up to 10,000 basis points.
    error OddsDoNotAddUp(uint256 sum);
    /// @notice The deployment's odds are all for commons, so a pack could not hold a rare or better.
    error OddsGiveOnlyCommons();
    /// @notice At the deployment's prices, a card would scrap for as many coins as it costs in a kit or to craft.
    error ScrappingWouldGain(Rarity rarity, uint256 scrapValue, uint256 price);
    /// @notice At the deployment's prices, a pack with 8 fixed commons would on average scrap for its price or more.
    error ScrappingPacksWouldGain(uint256 scrapValue, uint256 price);
    /// @notice The format has its pack already.
    error PackAlreadyAdded(uint256 formatId);
    /// @notice The shop sells no pack for this format.
    error NoPackForFormat(uint256 formatId);
    /// @notice The kit or pack is sold only from a later time.
    error NotOnSaleYet(uint256 saleStart);
    /// @notice The kit or pack to reschedule is on sale already.
    error SaleHasBegun();
    /// @notice The odds can draw a rarity of which the format of the pack to add has no design.
    error NoDesignOfRarity(Rarity rarity);
    /// @notice The pack to add lists no fixed common, or more than 8.
    error BadFixedCommonCount(uint256 count);
    /// @notice The pack to add lists a rarer design among its fixed commons.
    error NotACommon(uint256 designId);
    /// @notice The kit to add has no card, or more than 61.
    error BadKitSize(uint256 size);
    /// @notice No kit has this id.
    error UnknownKit(uint256 kitId);
    /// @notice Packs were to be bought from a shop that the cards have not named, and that could not open them.
    error ShopIsNotTheMinter(address minter);
    /// @notice A purchase asks for no pack.
    error NoPacksAskedFor();
    /// @notice The pack to release has a seed that is still to come or is ready.
    error PackHasNotExpired(uint256 packId);

    /// @notice Owner only. Puts a list of 1 to 61 cards on sale for good. Kit ids count from 1.
    /// @dev Its price is `commonPrice` for each common, and 3, 10 and 50 times that for a rare, epic and legendary.
    /// @param saleStart The Unix time from which it is sold, or 0 for at once.
    function addKit(
        string calldata name,
        uint16[] calldata designIds,
        uint40 saleStart
    ) external returns (uint256 kitId);

    /// @notice Owner only, once for each format. Puts that format's pack on sale for good, at `packPrice` and `odds`.
    /// @param fixedCommons 1 to 8 commons that are legal in the format. Every such pack gives them.
    /// @param saleStart As for a kit.
    function addPack(uint32 formatId, uint16[] calldata fixedCommons, uint40 saleStart) external;

    /// @notice Owner only. Moves the start of a kit's sale, which must not have begun.
    /// @param saleStart As for `addKit`. The largest value withholds the kit until it is rescheduled again.
    function rescheduleKit(uint256 kitId, uint40 saleStart) external;

    /// @notice Like `rescheduleKit`, for a format's pack.
    function reschedulePack(uint32 formatId, uint40 saleStart) external;

    /// @notice Mints a kit's cards to the caller, who must have approved its price.
    function buyKit(uint256 kitId, Currency currency) external returns (uint256 firstCardId);

    /// @notice Like `buyKit`, but the caller pays for one kit for each receiver.
    function buyKitsFor(uint256 kitId, Currency currency, address[] calldata receivers) external;

    /// @notice Buys `count` packs of a format, with consecutive ids. Each pack is committed to a future seed, and the
    /// designs that it can draw are fixed now. Send exactly `PACK_FEE` for each pack.
    function buyPacks(uint32 formatId, uint256 count, Currency currency) external payable returns (uint256 firstPackId);

    /// @notice Mints each pack's cards to its buyer, once its seed exists. Anyone may, and earns their fees.
    /// @dev Skips packs that are no longer sealed, so that two callers do not undo each other's batch.
    function openPacks(uint256[] calldata packIds) external;

    /// @notice Like `openPacks`, for packs whose seed has expired. Under a block hash, each gives only the fixed
    /// commons. Under drand, its price and its fee go back to its buyer, and the caller earns nothing.
    function releasePacks(uint256[] calldata packIds) external;

    /// @notice The chance that a drawn card is common, rare, epic or legendary, in basis points. It never changes.
    /// A pack's last card is drawn among the last three alone, in the same proportions.
    function odds() external view returns (uint16[4] memory);

    /// @notice The pack of a format, and when its sale starts. `fixedCommons` is empty if the format has no pack.
    function packOffer(uint256 formatId) external view returns (uint16[] memory fixedCommons, uint40 saleStart);

    /// @notice The wei that a pack pays whoever opens or releases it.
    function PACK_FEE() external view returns (uint256);

    /// @notice What one pack costs, in either token.
    function packPrice() external view returns (Price memory);

    /// @notice What one common adds to the price of a kit.
    function commonPrice() external view returns (Price memory);

    /// @notice How many kits there are, which is also the highest id.
    function kitCount() external view returns (uint256);

    /// @notice Up to `count` kits, from id `start + 1`.
    function kits(uint256 start, uint256 count) external view returns (Kit[] memory);

    /// @notice The formats that packs belong to.
    function FORMATS() external view returns (IFormats);

    /// @notice The source of chance of every pack.
    function ENTROPY() external view returns (IEntropy);

    /// @notice The account that gets all PPDEX paid here: the one that the deployment named, or else the owner.
    function TREASURY() external view returns (address);
}
