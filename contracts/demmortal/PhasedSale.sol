// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {MerkleProof} from "@openzeppelin/contracts/utils/cryptography/MerkleProof.sol";
import {Limits} from "../common/Limits.sol";
import {MAX_SUPPLY} from "./DemmortalTypes.sol";
import {IDemmortalCards} from "./IDemmortalCards.sol";
import {IPhasedSale} from "./IPhasedSale.sol";

/// @title A sale of Demmortal cards in phases
/// @notice `IPhasedSale` describes every call.
contract PhasedSale is IPhasedSale {
    /// @dev So that all of a buyer's counts share one slot.
    uint256 private constant MAX_PHASES = 16;

    address private immutable DEPLOYER = msg.sender;

    /// @inheritdoc IPhasedSale
    IDemmortalCards public cards;

    SalePhase[] private _phases;
    mapping(address buyer => uint16[MAX_PHASES]) private _bought;

    constructor(SalePhase[] memory phases) {
        require(phases.length != 0 && phases.length <= MAX_PHASES, PhaseCountOutOfRange(phases.length, MAX_PHASES));
        uint256 lastEnd = 0;
        for (uint256 i = 0; i < phases.length; ++i) {
            SalePhase memory phase = phases[i];
            require(phase.start >= lastEnd && phase.end > phase.start, PhaseOutOfOrder(i));
            require(phase.maxPerWallet != 0, WalletLimitIsZero(i));
            Limits.checkRange("the cards for one wallet", phase.maxPerWallet, 1, MAX_SUPPLY);
            lastEnd = phase.end;
            _phases.push(phase);
        }
    }

    /// @inheritdoc IPhasedSale
    function setCards(IDemmortalCards soldCards) external {
        require(msg.sender == DEPLOYER && address(cards) == address(0), CannotSetCards(msg.sender));
        require(
            soldCards.edition().phasedSale == address(this) &&
                soldCards.collectionState().terms.deadline >= _phases[_phases.length - 1].end,
            CardsOfOtherSale(address(soldCards))
        );
        cards = soldCards;
        emit CardsSet(address(soldCards));
    }

    /// @inheritdoc IPhasedSale
    function buy(uint256 phase, uint256 quantity, bytes32[] calldata proof) external payable {
        require(phase < _phases.length, PhaseNotOpen(phase));
        SalePhase memory terms = _phases[phase];
        require(block.timestamp >= terms.start && block.timestamp < terms.end, PhaseNotOpen(phase));
        require(terms.allowlist == 0 || _isListed(terms.allowlist, proof), NotOnAllowlist(phase, msg.sender));
        uint256 left = terms.maxPerWallet - _bought[msg.sender][phase];
        require(quantity <= left, WalletLimitExceeded(quantity, left));
        require(msg.value == quantity * terms.price, WrongPayment(msg.value, quantity * terms.price));

        _bought[msg.sender][phase] += uint16(quantity);
        emit Sold(phase, msg.sender, quantity);
        cards.mintFor{value: msg.value}(msg.sender, quantity);
    }

    /// @inheritdoc IPhasedSale
    function getPhases() external view returns (SalePhase[] memory) {
        return _phases;
    }

    /// @inheritdoc IPhasedSale
    function boughtBy(address buyer) external view returns (uint16[MAX_PHASES] memory) {
        return _bought[buyer];
    }

    /// @dev A leaf is hashed twice, so that no inner node can pass for one.
    function _isListed(bytes32 root, bytes32[] calldata proof) private view returns (bool) {
        return MerkleProof.verifyCalldata(proof, root, keccak256(bytes.concat(keccak256(abi.encode(msg.sender)))));
    }
}
