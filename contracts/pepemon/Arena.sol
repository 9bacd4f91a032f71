// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Limits} from "../common/Limits.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {Battles} from "./arena/Battles.sol";
import {Challenges} from "./arena/Challenges.sol";
import {RankedQueue} from "./arena/RankedQueue.sol";
import {IArena} from "./IArena.sol";
import {IBattleEngine} from "./IBattleEngine.sol";
import {IDecks} from "./IDecks.sol";
import {Fights} from "./mode/Fights.sol";
import {Stakes} from "./mode/Stakes.sol";

/// @title Where Pepemon battles are made and fought
contract Arena is Challenges, RankedQueue {
    /// @param entryFee In wei. Each player pays it, and whoever settles the battle gets both.
    /// @param challengeSeconds How long a challenge can be accepted.
    /// @param widenSeconds A waiting player's range grows by one rating point in this time.
    struct Terms {
        uint96 entryFee;
        uint32 challengeSeconds;
        uint32 widenSeconds;
    }

    constructor(
        IDecks decks,
        IEntropy entropy,
        IERC20 ppdex,
        Terms memory terms,
        IBattleEngine engine
    )
        Fights(decks, entropy, engine)
        Stakes(ppdex)
        Battles(terms.entryFee)
        Challenges(terms.challengeSeconds)
        RankedQueue(terms.widenSeconds)
    {
        Limits.checkContract(address(decks));
        Limits.checkContract(address(entropy));
        // With no token, nothing can be staked.
        if (address(ppdex) != address(0)) Limits.checkContract(address(ppdex));
        Limits.checkRange("the seconds of a challenge", terms.challengeSeconds, 1, Limits.YEAR);
        Limits.checkRange("the seconds in which a range widens", terms.widenSeconds, 1, Limits.YEAR);
    }

    /// @inheritdoc IArena
    function settings() external view returns (Settings memory) {
        return Settings(DECKS, ENTROPY, PPDEX, ENTRY_FEE, CHALLENGE_SECONDS, WIDEN_SECONDS);
    }
}
