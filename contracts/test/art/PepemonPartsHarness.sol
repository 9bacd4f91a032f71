// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ActionPanel} from "../../pepemon/art/ActionPanel.sol";
import {PepemonIllustrator} from "../../pepemon/art/PepemonIllustrator.sol";
import {Plumage} from "../../pepemon/art/Plumage.sol";
import {Scene} from "../../pepemon/art/Scene.sol";
import {Action, Design, Element} from "../../pepemon/PepemonTypes.sol";

contract PepemonPartsHarness {
    function plumage(Element element, bool grand) external pure returns (string memory back, string memory crest) {
        return (Plumage.back(element, grand), Plumage.crest(element, grand));
    }

    function actionPanel(Action calldata action) external pure returns (string memory) {
        return ActionPanel.draw(action);
    }

    function scene(
        PepemonIllustrator illustrator,
        uint256 designId,
        Design calldata design
    ) external pure returns (string memory) {
        return Scene.ofDesign(illustrator, designId, design);
    }
}
