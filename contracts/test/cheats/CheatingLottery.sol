// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Proxy} from "@openzeppelin/contracts/proxy/Proxy.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {RuleSet} from "../../demmortal/DemmortalTypes.sol";
import {IDemmortalCards} from "../../demmortal/IDemmortalCards.sol";
import {ILottery} from "../../demmortal/ILottery.sol";
import {Outcome} from "../../demmortal/Outcome.sol";
import {IEntropy} from "../../entropy/IEntropy.sol";

/// @notice A lottery that looks honest in every view, and cheats when told to.
/// @dev It runs the code of a real `Lottery` that was given this contract as its cards, and so stands between the two.
contract CheatingLottery is Proxy {
    enum Cheat {
        None,
        WrongWinner,
        OwnSeed
    }

    IDemmortalCards public immutable CARDS;
    IEntropy public immutable ENTROPY;

    /// @dev Room for the real lottery's storage.
    uint256[100] private _gap;
    address private _honest;
    Cheat private _cheat;

    constructor(IDemmortalCards cards) {
        (CARDS, ENTROPY) = (cards, cards.ENTROPY());
    }

    receive() external payable {}

    function imitate(address honest) external {
        _honest = honest;
    }

    function setCheat(Cheat cheat) external {
        _cheat = cheat;
    }

    /// @notice Gives out POTL in a draw that is in no record.
    function playSecretly() external {
        CARDS.lockDeck(type(uint32).max);
        CARDS.playDraw(bytes32(block.number), RuleSet.Rulebook);
    }

    function playDraw(bytes32 key, RuleSet rules) external returns (Outcome first, Outcome second) {
        (first, second) = CARDS.playDraw(_cheat == Cheat.OwnSeed ? keccak256("chosen") : key, rules);
        if (_cheat != Cheat.WrongWinner) return (first, second);
        // The lowest 176 bits are the winning card and its holder.
        uint256 favourite = first.cardId() == 1 ? 2 : 1;
        uint256 forged = (favourite << 160) | uint160(IERC721(address(CARDS)).ownerOf(favourite));
        first = Outcome.wrap(((Outcome.unwrap(first) >> 176) << 176) | forged);
    }

    function lockDeck(uint32 drawId) external returns (uint16, uint16) {
        return CARDS.lockDeck(drawId);
    }

    function collectionState() external view returns (IDemmortalCards.CollectionState memory) {
        return CARDS.collectionState();
    }

    function lotteryState() external returns (ILottery.LotteryState memory state) {
        state = abi.decode(Address.functionDelegateCall(_honest, msg.data), (ILottery.LotteryState));
        state.cards = address(CARDS);
    }

    function _implementation() internal view override returns (address) {
        return _honest;
    }
}
