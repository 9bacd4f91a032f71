// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// solhint-disable func-name-mixedcase

import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {IERC721Metadata} from "@openzeppelin/contracts/interfaces/IERC721Metadata.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {ICardMinter} from "./ICardMinter.sol";
import {ICatalogue} from "./ICatalogue.sol";
import {IPepemonRenderer} from "./IPepemonRenderer.sol";

/// @title Pepemon and action cards
/// @notice Card ids count from 1. Only the shop mints and burns. A burned card has no holder, but its design stays
/// readable, so past battles and packs can still be verified. The owner's one power is to name the shop, once. The
/// catalogue, the renderer and the royalty's rate are fixed at deployment.
interface IPepemonCards is ICardMinter, IERC2981, IERC721Metadata, IHoldings {
    struct Card {
        uint256 id;
        uint16 designId;
    }

    /// @notice The owner named the only minter, for good.
    event ShopSet(address indexed shop);
    /// @notice ERC-7572. The collection's metadata never changes, so this is emitted only at deployment.
    event ContractURIUpdated();

    /// @notice The owner tried to name a shop a second time.
    error ShopAlreadySet(address shop);
    /// @notice The owner named the zero address as the shop.
    error ShopIsZero();
    /// @notice Someone other than the shop tried to mint or burn.
    error CallerIsNotShop(address caller);
    /// @notice The shop asked to mint no card.
    error NothingToMint();
    /// @notice The catalogue or the renderer that the deployment names has no code.
    error NotAContract(address account);
    /// @notice The deployment's royalty rate is above its limit.
    error RoyaltyTooHigh(uint256 bps, uint256 maxBps);
    /// @notice A card was to be minted of a design that the catalogue does not have.
    error UnknownDesign(uint256 designId);

    /// @notice Owner only, once. Names the only account that can mint.
    function setShop(address newShop) external;

    /// @notice What a deck needs to know of its cards.
    /// @return designIds Two bytes for each card.
    /// @return missingCardId The first card that `holder` does not hold, or 0.
    function inspect(
        address holder,
        uint256[] calldata cardIds
    ) external view returns (bytes memory designIds, uint256 missingCardId);

    /// @notice The design of each of these cards. Reverts if one was never minted.
    function designsOf(uint256[] calldata cardIds) external view returns (uint16[] memory designIds);

    /// @notice How many cards there are: those that were minted, less those that were burned.
    function totalSupply() external view returns (uint32);

    /// @notice How many cards were ever minted, which is also the highest id.
    function totalMinted() external view returns (uint32);

    /// @notice How often a card has left `holder`. While this count is unchanged, the holder has lost no card.
    function departures(address holder) external view returns (uint32);

    /// @notice The cards of `holder` among the `count` ids from `from` on. Ids end at `totalMinted`.
    function cardsOf(address holder, uint256 from, uint256 count) external view returns (Card[] memory cards);

    /// @notice The cards of `holder` from id `from` on, ascending. It scans only the pages of 256 ids in which the
    /// holder has ever had a card.
    /// @return cards As many as one call finds.
    /// @return next The `from` with which to go on, or 0 at the end.
    function heldCards(address holder, uint256 from) external view returns (Card[] memory cards, uint256 next);

    /// @notice The metadata of a design, of which no card need exist.
    function designURI(uint256 designId) external view returns (string memory);

    /// @notice ERC-7572 metadata of the collection.
    function contractURI() external view returns (string memory);

    /// @notice The design of one card. Reverts if it was never minted.
    function designOf(uint256 cardId) external view returns (uint16 designId);

    /// @notice The designs that cards are copies of.
    function CATALOGUE() external view returns (ICatalogue);

    /// @notice The contract that makes the cards' metadata.
    function RENDERER() external view returns (IPepemonRenderer);
}
