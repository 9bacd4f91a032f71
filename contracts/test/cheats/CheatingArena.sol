// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {IArena} from "../../pepemon/IArena.sol";

/// @title An arena that runs an honest one's code, and then bends its record of every battle
contract CheatingArena {
    enum Trick {
        CrownTheLoser,
        FeignForfeit,
        SwapDecks
    }

    address private immutable HONEST;
    Trick private immutable TRICK;

    constructor(address honest, Trick trick) {
        HONEST = honest;
        TRICK = trick;
    }

    receive() external payable {}

    // solhint-disable-next-line no-complex-fallback
    fallback(bytes calldata request) external payable returns (bytes memory answer) {
        answer = Address.functionDelegateCall(HONEST, request);
        if (msg.sig == IArena.battle.selector) answer = abi.encode(_bend(abi.decode(answer, (IArena.BattleView))));
    }

    function _bend(IArena.BattleView memory shown) private view returns (IArena.BattleView memory) {
        if (shown.status != IArena.BattleStatus.Fought) return shown;
        if (TRICK == Trick.CrownTheLoser) {
            (shown.winner, shown.hp) = (1 - shown.winner, [shown.hp[1], shown.hp[0]]);
        } else if (TRICK == Trick.FeignForfeit) {
            (shown.status, shown.winner, shown.turns, shown.hp) = (IArena.BattleStatus.Forfeited, 0, 0, [uint16(0), 0]);
        } else {
            shown.versionIds = [shown.versionIds[1], shown.versionIds[0]];
        }
        return shown;
    }
}
