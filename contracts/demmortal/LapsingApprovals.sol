// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedCards} from "../common/PackedCards.sol";

/// @title An ERC-721 whose approvals lapse when the reveal's seed is committed
/// @dev Otherwise whoever reads that seed first could buy the rare cards from listings that were made before the
/// reveal. Each approval carries a stamp, and counts only while that is the current one. ERC721's own tables of
/// approvals stay empty.
abstract contract LapsingApprovals is PackedCards {
    struct CardApproval {
        address spender;
        uint96 stamp;
    }

    uint48 internal _revealTicket;
    mapping(uint256 id => CardApproval) private _approvals;
    mapping(address holder => mapping(address operator => uint256 stamp)) private _operators;

    /// @notice Whether `operator` may move all of a holder's cards. An approval given before the reveal was committed
    /// no longer counts.
    function isApprovedForAll(address holder, address operator) public view virtual override returns (bool) {
        return _operators[holder][operator] == _stamp();
    }

    function _setApprovalForAll(address holder, address operator, bool approved) internal virtual override {
        require(operator != address(0), ERC721InvalidOperator(operator));
        _operators[holder][operator] = approved ? _stamp() : 0;
        emit ApprovalForAll(holder, operator, approved);
    }

    /// @dev A transfer clears the approval with no `caller`, and then needs no stamp.
    function _approve(address spender, uint256 id, address caller, bool) internal virtual override {
        if (caller == address(0)) {
            delete _approvals[id];
            return;
        }
        address holder = _requireOwned(id);
        require(caller == holder || isApprovedForAll(holder, caller), ERC721InvalidApprover(caller));
        _approvals[id] = CardApproval(spender, _stamp());
        emit Approval(holder, spender, id);
    }

    function _getApproved(uint256 id) internal view virtual override returns (address) {
        return _approvals[id].stamp == _stamp() ? _approvals[id].spender : address(0);
    }

    /// @dev Never zero, and new with each ticket of the reveal.
    function _stamp() private view returns (uint96) {
        unchecked {
            return uint96(_revealTicket) + 1;
        }
    }
}
