// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Bracket} from "contracts/pepemon/tournament/Bracket.sol";

/// @dev The champion gets the pot less these prizes, so all of it is paid if they fit in it.
contract Brackets {
    function theLosersPrizesFitInThePot(uint256 pot, uint16[4] memory shares, uint256 laterMatch) external pure {
        require(uint256(shares[0]) + shares[1] + shares[2] + shares[3] == Bracket.WHOLE_BPS && laterMatch > 7);
        uint256 finalist = Bracket.loserPrize(pot, shares, 1);
        uint256 semis = Bracket.loserPrize(pot, shares, 2) + Bracket.loserPrize(pot, shares, 3);
        uint256 quarters = Bracket.loserPrize(pot, shares, 4) + Bracket.loserPrize(pot, shares, 5);
        quarters += Bracket.loserPrize(pot, shares, 6) + Bracket.loserPrize(pot, shares, 7);
        assert(finalist + semis + quarters <= pot && Bracket.loserPrize(pot, shares, laterMatch) == 0);
    }
}
