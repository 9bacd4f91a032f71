// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Metadata} from "../../art/Metadata.sol";
import {Svg} from "../../art/Svg.sol";
import {IPepemonRenderer} from "../IPepemonRenderer.sol";
import {Design} from "../PepemonTypes.sol";
import {PepemonIllustrator} from "./PepemonIllustrator.sol";
import {PepemonLook, PepemonToken} from "./PepemonToken.sol";
import {Scene} from "./Scene.sol";

/// @title Metadata of Pepemon and action cards, made wholly on chain
/// @notice It has no owner, and nothing in it changes: the same arguments give the same metadata for ever.
contract PepemonRenderer is IPepemonRenderer {
    /// @notice Draws the figures, which would not fit in this contract's code.
    PepemonIllustrator public immutable ILLUSTRATOR;

    /// @notice The deployment gave an illustrator that has no code.
    error NotAContract(address account);

    constructor(PepemonIllustrator illustrator) {
        require(address(illustrator).code.length != 0, NotAContract(address(illustrator)));
        ILLUSTRATOR = illustrator;
    }

    /// @inheritdoc IPepemonRenderer
    function cardURI(uint256 id, uint256 designId, Design calldata design) external view returns (string memory) {
        string memory scene = Scene.ofDesign(ILLUSTRATOR, designId, design);
        return Metadata.token(PepemonToken.describe(id, designId, design, scene, _look()));
    }

    /// @inheritdoc IPepemonRenderer
    function cardsContractURI() external view returns (string memory) {
        return Metadata.collection(_look().cards, Metadata.picture(Svg.square(Scene.mascot(ILLUSTRATOR))));
    }

    function _look() internal view virtual returns (PepemonLook memory) {
        return PepemonToken.originalLook();
    }
}
