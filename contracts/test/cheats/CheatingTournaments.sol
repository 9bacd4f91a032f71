// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {StorageSlot} from "@openzeppelin/contracts/utils/StorageSlot.sol";
import {ITournaments} from "../../pepemon/ITournaments.sol";

/// @title Tournaments that run an honest contract's code, and then bend its record
contract CheatingTournaments {
    enum Trick {
        None,
        CrownTheLoser,
        RigTheSeating,
        SkimThePot,
        FeignExpiry,
        BendAGame
    }

    address private immutable HONEST;
    bytes32 private constant TRICK_SLOT = keccak256("trick");

    constructor(address honest) {
        HONEST = honest;
    }

    receive() external payable {}

    // solhint-disable-next-line no-complex-fallback
    fallback(bytes calldata request) external payable returns (bytes memory answer) {
        answer = Address.functionDelegateCall(HONEST, request);
        Trick trick = Trick(StorageSlot.getUint256Slot(TRICK_SLOT).value);
        if (msg.sig == ITournaments.tournament.selector) {
            return abi.encode(_bend(abi.decode(answer, (ITournaments.TournamentView)), trick));
        }
        if (msg.sig == ITournaments.seating.selector && trick == Trick.RigTheSeating) {
            bytes memory seats = abi.decode(answer, (bytes));
            (seats[0], seats[1]) = (seats[1], seats[0]);
            return abi.encode(seats);
        }
        if (msg.sig == ITournaments.payouts.selector && trick == Trick.SkimThePot) {
            uint256[] memory amounts = abi.decode(answer, (uint256[]));
            for (uint256 i = 0; i < amounts.length; ++i) if (amounts[i] != 0) --amounts[i];
            return abi.encode(amounts);
        }
    }

    function play(Trick trick) external {
        StorageSlot.getUint256Slot(TRICK_SLOT).value = uint256(trick);
    }

    function _bend(
        ITournaments.TournamentView memory shown,
        Trick trick
    ) private pure returns (ITournaments.TournamentView memory) {
        if (trick == Trick.CrownTheLoser) shown.results ^= 1 << 1;
        if (trick == Trick.FeignExpiry) shown.phase = ITournaments.Phase.Refunded;
        if (trick == Trick.BendAGame) shown.gamesHash = keccak256("other games");
        return shown;
    }
}
