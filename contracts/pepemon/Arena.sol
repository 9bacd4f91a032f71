// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Limits} from "../common/Limits.sol";
import {IEntropy} from "../entropy/IEntropy.sol";
import {Battles} from "./arena/Battles.sol";
import {Challenges} from "./arena/Challenges.sol";
import {IArena} from "./IArena.sol";
import {IBattleEngine} from "./IBattleEngine.sol";
import {IDecks} from "./IDecks.sol";
import {Fights} from "./mode/Fights.sol";

/// @title Friendly Pepemon battles between two players' own decks
contract Arena is Battles {
    /// @param entryFee In wei. Each player pays it, and whoever settles the battle gets both.
    /// @param challengeSeconds How long a challenge can be accepted.
    struct Terms {
        uint96 entryFee;
        uint32 challengeSeconds;
    }

    constructor(
        IDecks decks,
        IEntropy entropy,
        Terms memory terms,
        IBattleEngine engine
    ) Fights(decks, entropy, engine) Challenges(terms.entryFee, terms.challengeSeconds) {
        Limits.checkContract(address(decks));
        Limits.checkContract(address(entropy));
        Limits.checkRange("the seconds of a challenge", terms.challengeSeconds, 1, Limits.YEAR);
    }

    /// @inheritdoc IArena
    function settings() external view returns (Settings memory) {
        return Settings(DECKS, ENTROPY, ENTRY_FEE, CHALLENGE_SECONDS);
    }
}
