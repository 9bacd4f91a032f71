// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IEntropy} from "../../entropy/IEntropy.sol";
import {IDecks} from "../IDecks.sol";
import {Fights} from "./Fights.sol";
import {Payments} from "./Payments.sol";

/// @title A way of playing Pepemon that has both fees and stakes
abstract contract GameMode is Payments, Fights {
    constructor(IDecks decks, IEntropy entropy, IERC20 ppdex) Payments(ppdex) Fights(decks, entropy) {}
}
