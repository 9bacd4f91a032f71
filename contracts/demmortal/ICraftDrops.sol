// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC2981} from "@openzeppelin/contracts/interfaces/IERC2981.sol";
import {IERC721Metadata} from "@openzeppelin/contracts/interfaces/IERC721Metadata.sol";
import {IHoldings} from "../common/IHoldings.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IDemmortalRenderer} from "./IDemmortalRenderer.sol";

/// @title Craft pieces: the NFTs that holders of Smith cards receive
/// @notice Each card that is a Smith at the time of delivery gets one piece of each drop. A piece's id is
/// `dropId * 10000 + cardId`, and pieces cannot be burned, so no card gets a second one.
///
/// The owner can open a drop, deliver its pieces, and hand ownership over in two steps or give it up (`IOwned`). A drop never closes.
interface ICraftDrops is IERC2981, IERC721Metadata, IHoldings {
    struct Drop {
        uint32 id;
        /// How many pieces have been delivered.
        uint16 delivered;
        string name;
    }

    /// @notice The owner opened a drop, of which each Smith is now due a piece.
    event DropOpened(uint256 indexed dropId, string name);
    /// @notice A Smith's piece was minted to the card's holder, by a claim or an airdrop.
    event PieceDelivered(uint256 indexed dropId, uint256 indexed cardId, address indexed holder);
    /// @notice ERC-7572. The collection's metadata never changes, so this is emitted only at deployment.
    event ContractURIUpdated();

    /// @notice The cards or the renderer that the deployment names have no code.
    error NotAContract(address account);
    /// @notice No drop has this id.
    error UnknownDrop(uint256 dropId);
    /// @notice A claim names a card that the caller does not hold.
    error NotCardHolder(uint256 id, address caller);
    /// @notice A claim names a card that is not a Smith now.
    error NotASmith(uint256 cardId);
    /// @notice A claim names a card that has had its piece of this drop.
    error PieceAlreadyDelivered(uint256 dropId, uint256 cardId);

    /// @notice Owner only. Opens a drop with a name of 1 to 64 bytes. Drop ids count from 1.
    function openDrop(string calldata dropName) external returns (uint32 dropId);

    /// @notice Delivers the pieces of the caller's Smiths, and reverts if any of the cards is not due one.
    /// For a day, only their holder can then move those cards.
    function claim(uint256 dropId, uint256[] calldata cardIds) external;

    /// @notice Owner only. Delivers pieces to the holders of these cards. If anyone could call it, a seller could use a
    /// second account to take the piece off a listed Smith. Cards that are not due a piece are skipped, so a claim or
    /// an upgrade just before cannot make the batch fail. A card that a contract holds is skipped too, unless a static
    /// call of `onERC721Received` shows that the contract accepts NFTs. Its piece stays claimable.
    function airdrop(uint256 dropId, uint256[] calldata cardIds) external returns (uint256 delivered);

    /// @notice How many drops there are, which is also the highest id.
    function dropCount() external view returns (uint256);

    /// @notice Up to `limit` drops from id `offset + 1`, and less past the end.
    function getDrops(uint256 offset, uint256 limit) external view returns (Drop[] memory drops);

    /// @notice Who now holds each card's piece of this drop, or zero where none has been delivered.
    function getPieceHolders(
        uint256 dropId,
        uint16[] calldata cardIds
    ) external view returns (address[] memory holders);

    /// @notice How many pieces a card has had, of all drops.
    function piecesDeliveredTo(uint256 cardId) external view returns (uint256 count);

    /// @notice How many drops have not delivered a piece to a card. If it is a Smith, its holder can claim that many.
    function piecesDueTo(uint256 cardId) external view returns (uint256);

    /// @notice ERC-7572 metadata of the collection.
    function contractURI() external view returns (string memory);

    /// @notice Whether a card has had its piece of a drop.
    function isDelivered(uint256 dropId, uint256 cardId) external view returns (bool);

    /// @notice How many pieces there are, of all drops.
    function totalSupply() external view returns (uint256);

    /// @notice The collection whose Smiths get the pieces.
    // solhint-disable-next-line func-name-mixedcase
    function CARDS() external view returns (IDemmortalCards);

    /// @notice The contract that makes the pieces' metadata.
    // solhint-disable-next-line func-name-mixedcase
    function RENDERER() external view returns (IDemmortalRenderer);
}
