// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Design, Rarity} from "../PepemonTypes.sol";
import {Wording} from "./Wording.sol";

/// @title What every card has: a frame, a name and a foot
library Layout {
    using LibString for uint256;

    /// @param scene A picture about the point (0, 0).
    /// @param panel What stands between the picture and the foot of the card.
    function card(
        uint256 id,
        Design calldata design,
        string memory scene,
        string memory panel
    ) internal pure returns (string memory) {
        return
            Svg.card(
                Template.fill(
                    "$0<rect x='-250' width='500' height='700' rx='28' fill='url(#rim)'/><rect class='k' x='-238' y='12' width='476' height='676' rx='19'/>"
                    "<clipPath id='in'><rect x='-230' y='84' width='460' height='372' rx='14'/></clipPath><g clip-path='url(#in)'><g transform='translate(0 274)'>$1</g></g>"
                    "<g class='w'>$2$3$4</g>",
                    [
                        _rim(design.rarity),
                        scene,
                        Svg.line(design.name, 49, 44, 450),
                        panel,
                        _foot(id, design.rarity),
                        ""
                    ]
                )
            );
    }

    /// @dev Stone, silver-blue, violet or gold.
    function _rim(Rarity rarity) private pure returns (string memory) {
        uint256 hue = [40, 204, 284, 42][uint256(rarity)];
        uint256 saturation = rarity == Rarity.Common ? 16 : 92;
        return
            Template.fill(
                "<linearGradient id='rim' x2='.3' y2='.3' spreadMethod='reflect'><stop stop-color='$0'/><stop offset='1' stop-color='$1'/></linearGradient><style>.r{fill:$0}</style>",
                Svg.hsl(hue + 8, saturation, 80),
                Svg.hsl(hue, saturation, 54)
            );
    }

    /// @dev The rarity as a word and as one to four gems, and the card's id.
    function _foot(uint256 id, Rarity rarity) private pure returns (string memory) {
        return
            Template.fill(
                "<g class='r' font-size='23'><path d='M-226 664$0'/><text x='$1' y='672' text-anchor='start'>$2</text><text x='224' y='672' text-anchor='end'>$3</text></g>",
                [
                    LibString.repeat("l10-13 10 13-10 13zm23 0", uint256(rarity) + 1),
                    string.concat("-", (196 - uint256(rarity) * 23).toString()),
                    LibString.upper(Wording.name(rarity)),
                    id == 0 ? "" : string.concat("#", id.toString()),
                    "",
                    ""
                ]
            );
    }
}
