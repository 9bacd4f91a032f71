// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IDemmortalCards} from "./IDemmortalCards.sol";

/// @title A sale of Demmortal cards in phases
/// @notice The phases are fixed at deployment. It has no owner and keeps no ether: each payment goes on to the cards,
/// which share it out as they do for `mint`, and which still end the sale when it sells out.
interface IPhasedSale {
    struct SalePhase {
        /// The phase is open from the Unix time `start` until just before `end`.
        uint48 start;
        uint48 end;
        /// Wei for one card.
        uint96 price;
        /// The most cards that one account buys in this phase.
        uint16 maxPerWallet;
        /// The root of OpenZeppelin's standard Merkle tree of `["address"]`, or zero if anyone may buy.
        bytes32 allowlist;
    }

    /// @notice The deployer named the cards that are sold here.
    event CardsSet(address indexed cards);
    /// @notice A buyer got `quantity` cards in this phase.
    event Sold(uint256 indexed phase, address indexed buyer, uint256 quantity);

    /// @notice The deployment has no phase, or too many.
    error PhaseCountOutOfRange(uint256 count, uint256 maxCount);
    /// @notice A phase of the deployment ends before it starts, or starts before the one ahead of it ends.
    error PhaseOutOfOrder(uint256 phase);
    /// @notice A phase of the deployment allows a wallet no card.
    error WalletLimitIsZero(uint256 phase);
    /// @notice Someone other than the deployer tried to name the cards, or they are named already.
    error CannotSetCards(address caller);
    /// @notice The cards that were named are not sold by this contract, or close before its last phase does.
    error CardsOfOtherSale(address cards);
    /// @notice A purchase names a phase that does not exist, has not started or is over.
    error PhaseNotOpen(uint256 phase);
    /// @notice The proof does not show the buyer on the phase's allowlist.
    error NotOnAllowlist(uint256 phase, address buyer);
    /// @notice A purchase would take the buyer past the phase's limit for one wallet.
    error WalletLimitExceeded(uint256 quantity, uint256 left);
    /// @notice A purchase did not send exactly the price of all its cards.
    error WrongPayment(uint256 paid, uint256 price);

    /// @notice The deployer only, once. The cards cannot be a constructor's argument, since they name this contract.
    function setCards(IDemmortalCards soldCards) external;

    /// @notice Buys cards for the caller, for exactly their price. Phases count from 0. A phase with no allowlist
    /// ignores `proof`.
    function buy(uint256 phase, uint256 quantity, bytes32[] calldata proof) external payable;

    /// @notice The collection that is sold, or zero until it is named.
    function cards() external view returns (IDemmortalCards);

    /// @notice Every phase, in order of time.
    function getPhases() external view returns (SalePhase[] memory);

    /// @notice How many cards an account has bought in each phase.
    function boughtBy(address buyer) external view returns (uint16[16] memory);
}
