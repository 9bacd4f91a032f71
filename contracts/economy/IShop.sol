// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IEntropy} from "../entropy/IEntropy.sol";
import {ICardMinter} from "../pepemon/ICardMinter.sol";
import {ICatalogue} from "../pepemon/ICatalogue.sol";
import {IPayments} from "../pepemon/mode/IPayments.sol";
import {Rarity} from "../pepemon/PepemonTypes.sol";
import {IGameCoin} from "./IGameCoin.sol";
import {IPackLedger} from "./IPackLedger.sol";
import {Currency, Kit, Price} from "./ShopTypes.sol";

// solhint-disable func-name-mixedcase

/// @title Starter kits and booster packs, for PPDEX or the in-game coin
/// @notice The owner's one power, besides handing ownership on or giving it up, is `addKit`. The owner cannot change
/// or remove a kit, set a price, alter the odds, touch a pack, or get a card without paying for it. But whoever
/// controls the treasury gets back the PPDEX that they pay, so cards cost them only gas.
///
/// Coins are burned, and PPDEX goes to the treasury, which bears any fee that PPDEX takes on a
/// transfer. The shop trusts the catalogue, the cards and the source of chance that it was deployed with.
///
/// The shop holds the fees of sealed packs, and payments that it could not deliver. Under drand it also holds each
/// sealed pack's price, which goes back if drand stops. That needs a PPDEX which takes no fee on a transfer.
///
/// Every pack gives the same fixed commons, and an opened one gives five drawn cards as well. So whatever a buyer
/// wants, and whatever the seed shows, letting a block hash expire gets them only less.
interface IShop is IPayments, IPackLedger {
    /// @notice The owner put a kit on sale.
    event KitAdded(uint256 indexed kitId, string name);
    /// @notice A buyer paid for a kit, and got its cards with ids from `firstCardId` on.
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
    /// @notice The deployment gives odds to a rarity of which the catalogue has no design.
    error NoDesignOfRarity(Rarity rarity);
    /// @notice The deployment lists no fixed common, or more than 8.
    error BadFixedCommonCount(uint256 count);
    /// @notice The deployment lists a rarer design among the fixed commons.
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
    function addKit(string calldata name, uint16[] calldata designIds) external returns (uint256 kitId);

    /// @notice Mints a kit's cards to the caller, who must have approved its price.
    function buyKit(uint256 kitId, Currency currency) external returns (uint256 firstCardId);

    /// @notice Buys `count` packs with consecutive ids. Each takes a ticket, and pins the catalogue as it is now.
    /// It takes exactly `PACK_FEE` for each.
    function buyPacksWithFee(uint256 count, Currency currency) external payable returns (uint256 firstPackId);

    /// @notice Mints each pack's cards to its buyer, once its seed exists. Anyone may, and earns their fees.
    /// @dev Skips packs that are no longer sealed, so that two callers do not undo each other's batch.
    function openPacks(uint256[] calldata packIds) external;

    /// @notice Like `openPacks`, for packs whose seed has expired. Under a block hash, each gives only the fixed
    /// commons. Under drand, its price and its fee go back to its buyer, and the caller earns nothing.
    function releasePacks(uint256[] calldata packIds) external;

    /// @notice The chance that a drawn card is common, rare, epic or legendary, in basis points. It never changes.
    function odds() external view returns (uint16[4] memory);

    /// @notice The wei that a pack pays whoever opens or releases it.
    function PACK_FEE() external view returns (uint256);

    /// @notice What one pack costs, in either token.
    function packPrice() external view returns (Price memory);

    /// @notice What one common adds to the price of a kit.
    function commonPrice() external view returns (Price memory);

    /// @notice How many kits there are, which is also the highest id.
    function kitCount() external view returns (uint256);

    /// @notice Skips `start` kits and gives up to `count`.
    function kits(uint256 start, uint256 count) external view returns (Kit[] memory);

    /// @notice The designs that kits and packs are made of.
    function CATALOGUE() external view returns (ICatalogue);

    /// @notice The collection that this shop mints.
    function CARDS() external view returns (ICardMinter);

    /// @notice The source of chance of every pack.
    function ENTROPY() external view returns (IEntropy);

    /// @notice The in-game coin, whose payments are burned.
    function COIN() external view returns (IGameCoin);

    /// @notice The account that gets all PPDEX paid here: the one that the deployment named, or else the owner.
    function TREASURY() external view returns (address);
}
