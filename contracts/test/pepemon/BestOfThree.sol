// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IEntropy} from "../../entropy/IEntropy.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";
import {IBattleEngine} from "../../pepemon/IBattleEngine.sol";
import {IDecks} from "../../pepemon/IDecks.sol";
import {Fees} from "../../pepemon/mode/Fees.sol";
import {Fights} from "../../pepemon/mode/Fights.sol";
import {Stakes} from "../../pepemon/mode/Stakes.sol";
import {DeckVersion} from "../../pepemon/state/DeckVersions.sol";

/// @notice A made-up mode, which shows what the shared bases leave to write: one match of two players, to two wins.
contract BestOfThree is Fees, Stakes, Fights {
    bytes32 private constant DOMAIN = keccak256("fairdeck/test/best-of-three");
    uint256 public constant FEE = 700;
    uint256 public constant STAKE = 50;

    uint32[] private _versionIds;
    uint32 private _firstDepartures;
    uint48 private _ticket;

    event GameFought(IBattleEngine.FightResult result);

    error MatchIsFull();
    error MatchIsNotPending();

    constructor(
        IDecks decks,
        IEntropy entropy,
        IERC20 ppdex,
        IBattleEngine engine
    ) Stakes(ppdex) Fights(decks, entropy, engine) {}

    function enter(uint256 deckId) external payable {
        _requireFee(FEE);
        require(_versionIds.length < 2, MatchIsFull());
        (uint32 versionId, uint32 departures) = DECKS.pin(msg.sender, deckId);
        _versionIds.push(versionId);
        if (_versionIds.length == 1) {
            _firstDepartures = departures;
        } else {
            _requireWhole(_versionIds[0], _firstDepartures);
            _ticket = ENTROPY.nextTicket();
        }
        _collectStake(STAKE);
    }

    function settle() external {
        bytes32 key = _streamKey(DOMAIN, 1, _endMatch());
        (DeckVersion deck0, DeckVersion deck1) = (_version(_versionIds[0]), _version(_versionIds[1]));
        uint256[2] memory wins;
        for (uint256 game = 0; wins[0] < 2 && wins[1] < 2; ++game) {
            IBattleEngine.FightResult memory result = _fight(deck0, deck1, bytes32(RandomStream.word(key, game)));
            ++wins[result.winner];
            emit GameFought(result);
        }
        _payFees(msg.sender, 2 * FEE);
        _payStakes((wins[0] == 2 ? deck0 : deck1).owner(), 2 * STAKE);
    }

    function refund() external {
        _requireExpired(_endMatch());
        for (uint256 seat = 0; seat < 2; ++seat) {
            _payFees(_playerOf(_versionIds[seat]), FEE);
            _payStakes(_playerOf(_versionIds[seat]), STAKE);
        }
    }

    function _endMatch() private returns (uint48 ticket) {
        (ticket, _ticket) = (_ticket, 0);
        require(ticket != 0, MatchIsNotPending());
    }
}
