// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {ILeague} from "../../pepemon/ILeague.sol";

/// @title A league that runs an honest one's code, and then bends its records
contract CheatingLeague {
    enum Trick {
        CrownTheLoser,
        ChooseTheFoe,
        InflateTheRating,
        FeignExpiry,
        StackThePool,
        PayAFriend,
        InflateThePoints,
        SkimThePot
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
        if (msg.sig == ILeague.battle.selector) return abi.encode(_bend(abi.decode(answer, (ILeague.BattleView))));
        if (msg.sig == ILeague.battles.selector) {
            ILeague.BattleView[] memory page = abi.decode(answer, (ILeague.BattleView[]));
            for (uint256 i = 0; i < page.length; ++i) _bend(page[i]);
            return abi.encode(page);
        }
        if (msg.sig == ILeague.pool.selector && TRICK == Trick.StackThePool) {
            ILeague.Foe[] memory foes = abi.decode(answer, (ILeague.Foe[]));
            foes[1] = foes[0];
            return abi.encode(foes);
        }
        if (msg.sig == ILeague.payments.selector && TRICK == Trick.PayAFriend) {
            ILeague.Payment[] memory page = abi.decode(answer, (ILeague.Payment[]));
            if (page[0].claimed) page[0].paid += 2;
            return abi.encode(page);
        }
        if (msg.sig == ILeague.season.selector && TRICK == Trick.SkimThePot) {
            ILeague.SeasonView memory shown = abi.decode(answer, (ILeague.SeasonView));
            shown.pot /= 2;
            return abi.encode(shown);
        }
    }

    function _bend(ILeague.BattleView memory shown) private view returns (ILeague.BattleView memory) {
        if (shown.result == ILeague.Result.Pending) return shown;
        if (TRICK == Trick.CrownTheLoser) {
            shown.result = shown.result == ILeague.Result.Won ? ILeague.Result.Lost : ILeague.Result.Won;
        } else if (TRICK == Trick.ChooseTheFoe) {
            shown.foePlace = shown.foePlace == 0 ? 1 : 0;
        } else if (TRICK == Trick.InflateTheRating) {
            ++shown.ratingAfter;
        } else if (TRICK == Trick.InflateThePoints) {
            ++shown.points;
        } else if (TRICK == Trick.FeignExpiry) {
            (shown.result, shown.ratingAfter) = (ILeague.Result.Expired, shown.rating - 32);
            (shown.foePlace, shown.turns, shown.winnerHp) = (0, 0, 0);
        }
        return shown;
    }
}
