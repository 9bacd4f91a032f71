// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {LibString} from "solady/src/utils/LibString.sol";
import {Svg} from "../../art/Svg.sol";
import {Template} from "../../art/Template.sol";
import {Ability, CardInfo, Guild} from "../DemmortalTypes.sol";
import {Emblems} from "./Emblems.sol";
import {Lore} from "./Lore.sol";
import {Scenery} from "./Scenery.sol";

/// @title The whole picture of each kind of Demmortal token
/// @dev `scene` is what the arch shows, about the point (0, 0). `figure` is the half that `DemmortalIllustrator` draws.
library Faces {
    using LibString for uint256;

    uint256 private constant BLUE = 204;
    uint256 private constant PINK = 328;
    uint256 private constant VIOLET = 262;
    uint256 private constant EMBER = 24;
    uint256 private constant GOLD = 38;
    uint256 private constant TEAL = 160;
    /// @dev From teal through blue and violet to rust. Dark yellows and greens look muddy under either ability's light.
    uint256 private constant CLOTH_HUES = 220;

    function mortal(uint256 id, CardInfo calldata card, string memory scene) internal pure returns (string memory) {
        uint256 look = _lookOf(id);
        string memory style = Scenery.style(
            card.ability == Ability.Talent ? BLUE : PINK,
            TEAL + (look % CLOTH_HUES),
            Svg.hsl(24, 44, 46 + ((look >> 16) % 5) * 9),
            Svg.hsl(16, 52, 13 + ((look >> 32) % 4) * 8)
        );
        string memory lettering = string.concat(_numbers(card), _ability(card), _guild(card.guild, "w"));
        return _card(style, Scenery.framed("#0e0b1e", scene), lettering, id);
    }

    function god(uint256 id, string memory scene) internal pure returns (string memory) {
        // The long step keeps the colours of nearby ids far apart.
        uint256 hue = TEAL + (((id % CLOTH_HUES) * 83) % CLOTH_HUES);
        return
            _card(
                Scenery.style(GOLD, hue, ["#f3cd7c", "#a9c4ee", "#9a5f42"][id % 3], "none"),
                Scenery.framed("#fbf4e6", scene),
                string.concat(
                    Svg.mirrored(
                        "star",
                        "<path class='c' d='M196 22Q200 50 228 54Q200 58 196 86Q192 58 164 54Q192 50 196 22Z'/>"
                    ),
                    _guild(Guild.God, "k"),
                    _caption("a", "WINS WHEN PLAYED")
                ),
                id
            );
    }

    function back(uint256 id, string memory title, string memory scene) internal pure returns (string memory) {
        return
            _card(
                _night(),
                Scenery.framed("#0e0b1e", scene),
                Template.fill(
                    "<g class='g'>$0</g>$1",
                    Svg.line(LibString.upper(title), 556, 54, 440),
                    _caption("w", "UNREVEALED")
                ),
                id
            );
    }

    function piece(
        uint256 dropId,
        string memory dropName,
        uint256 cardId,
        string memory scene
    ) internal pure returns (string memory) {
        string memory lettering = Template.fill(
            "$0<g class='w'>$1</g>$2",
            _medal(Guild.Smith),
            Svg.line(dropName, 574, 46, 440),
            _caption("g", Template.fill("CRAFT DROP $0", dropId.toString()))
        );
        return _card(_forge(dropId), Scenery.framed("#1c0f0c", scene), lettering, cardId);
    }

    /// @notice A mortal's scene: its figure, with the sign of its ability on its chest.
    function mortalScene(uint256 id, Ability ability, string memory figure) internal pure returns (string memory) {
        return
            Template.fill(
                "$0<g transform='translate(0 154)'><circle r='48' fill='url(#glow)'/><path fill='#fff' transform='scale(1.3)' d='$1'/></g>",
                portrait(_lookOf(id) >> 48, figure),
                Emblems.ofAbility(ability)
            );
    }

    function portrait(uint256 look, string memory figure) internal pure returns (string memory) {
        return Template.fill("$0<g transform='scale(1.08)'>$1</g>", Scenery.sky(look), Scenery.sculpted(figure));
    }

    function gate() internal pure returns (string memory) {
        return string.concat(Scenery.sky(0), Scenery.gate());
    }

    function exhibit(uint256 dropId, string memory figure) internal pure returns (string memory) {
        return
            Template.fill(
                "$0<circle r='360' class='k' opacity='.55'/><circle r='190' fill='url(#glow)'/>$1",
                Scenery.sky(dropId),
                Scenery.sculpted(figure)
            );
    }

    function cardsLogo() internal pure returns (string memory) {
        return Svg.square(Template.fill("$0<g transform='scale(.8)'>$1</g>", _night(), gate()));
    }

    function piecesLogo(string memory figure) internal pure returns (string memory) {
        return Svg.square(string.concat(_night(), exhibit(0, figure)));
    }

    function _card(
        string memory style,
        string memory picture,
        string memory lettering,
        uint256 id
    ) private pure returns (string memory) {
        return
            Svg.card(
                Template.fill(
                    "$0$1$2<text class='d' y='679' font-size='26'>#$3</text>",
                    [style, picture, lettering, id.toString(), "", ""]
                )
            );
    }

    function _lookOf(uint256 id) private pure returns (uint256) {
        return uint256(keccak256(abi.encode(id)));
    }

    function _night() private pure returns (string memory) {
        return Scenery.style(VIOLET, VIOLET, "none", "none");
    }

    function _forge(uint256 dropId) private pure returns (string memory) {
        uint256 hue = EMBER + (dropId % 360) * 137;
        return Scenery.style(hue, hue + 30, "none", "none");
    }

    function _numbers(CardInfo calldata card) private pure returns (string memory) {
        return
            string.concat(
                _badge("-186 64", "C#", card.c),
                _badge("186 64", "M#", card.m),
                _badge("-186 478", "POWER", card.power),
                _badge("186 478", "POTL", card.potl)
            );
    }

    function _badge(string memory place, string memory label, uint256 value) private pure returns (string memory) {
        return
            Template.fill(
                "<g transform='translate($0)'><circle class='k' r='50' stroke='url(#gold)' stroke-width='5'/>"
                "<text class='e' y='-19' font-size='$1'>$2</text><g class='w'>$3</g></g>",
                [place, bytes(label).length > 2 ? "16" : "23", label, Svg.line(value.toString(), 13, 58, 84), "", ""]
            );
    }

    /// @dev The name of the ability, between two of its signs.
    function _ability(CardInfo calldata card) private pure returns (string memory) {
        return
            Template.fill(
                "<path class='e' d='M-224 608H224L210 629 224 650H-224L-210 629Z'/><text class='k' y='640' font-size='31'>$0</text>$1",
                LibString.upper(Lore.abilityName(card.ability)),
                Svg.mirrored(
                    "sign",
                    Template.fill(
                        "<path class='k' transform='translate(182 629)' d='$0'/>",
                        Emblems.ofAbility(card.ability)
                    )
                )
            );
    }

    function _guild(Guild guild, string memory ink) private pure returns (string memory) {
        return
            Template.fill(
                "$0<text class='$1' y='592' font-size='46'>$2</text>",
                _medal(guild),
                ink,
                LibString.upper(Lore.guildName(guild))
            );
    }

    function _medal(Guild guild) private pure returns (string memory) {
        return
            Template.fill(
                "<g transform='translate(0 494)'><circle r='52' fill='url(#gold)'/><circle class='k' r='46'/><g transform='scale(1.1)'>$0</g></g>",
                Svg.mirrored(
                    "emblem",
                    Template.fill("<path class='g' stroke='#f0c668' stroke-width='.8' d='$0'/>", Emblems.ofGuild(guild))
                )
            );
    }

    function _caption(string memory ink, string memory words) private pure returns (string memory) {
        return Template.fill("<g class='$0'>$1</g>", ink, Svg.line(words, 626, 28, 440));
    }
}
