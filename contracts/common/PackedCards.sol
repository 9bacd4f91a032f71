// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {CardRecords} from "./CardRecords.sol";
import {Names} from "./Names.sol";

/// @title An ERC-721 whose cards share storage slots
/// @dev A card's record names its holder by an account number, so that six cards fit a slot. Ids count from 1.
/// ERC721's own tables of owners and balances stay empty, and its `_mint` must not be used.
abstract contract PackedCards is ERC721 {
    using CardRecords for CardRecords.Table;

    /// @param number The account's number, from 1. It is assigned when the account gets its first card.
    /// @param departures How often a card has left the account.
    struct Account {
        uint32 number;
        uint32 balance;
        uint32 departures;
    }

    CardRecords.Table internal _records;
    mapping(address holder => Account) internal _accounts;
    mapping(uint256 number => address holder) private _holders;
    uint32 private _accountCount;
    /// @dev Ids 1 to `_minted` have been given out.
    uint32 internal _minted;

    /// @notice A card was to go to a new holder, and every account number is taken.
    error TooManyAccounts(uint256 maxAccounts);

    constructor(string memory name_, string memory symbol_) ERC721(name_, symbol_) {
        Names.checkCollection(name_, symbol_);
    }

    /// @notice How many cards an account holds.
    function balanceOf(address holder) public view virtual override returns (uint256) {
        require(holder != address(0), ERC721InvalidOwner(holder));
        return _accounts[holder].balance;
    }

    /// @dev Gives `to` the next `count` ids, whose records the caller must write. It does not call `to`.
    function _issue(address to, uint32 count) internal returns (uint256 firstId, uint256 account) {
        firstId = uint256(_minted) + 1;
        uint256 lastId = _minted += count;
        account = _receive(to, count);
        for (uint256 id = firstId; id <= lastId; ++id) emit Transfer(address(0), to, id);
    }

    /// @dev Transfers and burns come here. `auth` is the caller, or zero if the caller has been checked.
    function _update(address to, uint256 id, address auth) internal virtual override returns (address from) {
        // Nothing could ever send the card on from here.
        require(to != address(this), ERC721InvalidReceiver(to));
        from = _ownerOf(id);
        if (auth != address(0)) _checkAuthorized(from, auth, id);
        _approve(address(0), id, address(0), false);

        Account storage sender = _accounts[from];
        // The sender holds the card. Departures are only compared for equality, so they may wrap.
        unchecked {
            (sender.balance, sender.departures) = (sender.balance - 1, sender.departures + 1);
        }
        _records.setHolder(id, to == address(0) ? 0 : _receive(to, 1));
        emit Transfer(from, to, id);
    }

    function _ownerOf(uint256 id) internal view override returns (address) {
        return _holders[_records.get(id).holder()];
    }

    function _receive(address holder, uint32 count) private returns (uint256 number) {
        Account storage account = _accounts[holder];
        if (account.number == 0) {
            require(_accountCount < CardRecords.MAX_ACCOUNT_NUMBER, TooManyAccounts(CardRecords.MAX_ACCOUNT_NUMBER));
            account.number = ++_accountCount;
            _holders[account.number] = holder;
        }
        // No account holds more cards than were minted.
        unchecked {
            account.balance += count;
        }
        return account.number;
    }
}
