// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Element} from "../PepemonTypes.sol";

/// @title The crest and back ornament of each type, in the coordinates of `Creature`
library Plumage {
    /// @notice The right half of what stands behind the body.
    function back(Element element, bool grand) internal pure returns (string memory) {
        return grand ? _grandBack(element) : _plainBack(element);
    }

    /// @notice What sits on the head.
    function crest(Element element, bool grand) internal pure returns (string memory) {
        return grand ? _grandCrest(element) : _plainCrest(element);
    }

    /// @dev Steam pipes, a lily pad, thunder drums or stars; the other types keep their plain one.
    function _grandBack(Element element) private pure returns (string memory) {
        if (element == Element.Fire)
            return
                "<path fill='#7a82a3' d='M90 40Q164 44 162-30H134Q134 10 90 8Z'/><path class='y' d='M126-42H170V-26H126Z'/>"
                "<path fill='#ff5a36' stroke-width='5' d='M148-46C114-56 138-84 154-114Q156-90 168-80C180-64 168-46 148-46Z'/><path class='y n' d='M149-52Q134-60 151-82Q168-60 149-52Z'/>";
        if (element == Element.Plant)
            return
                "<path fill='#2a8a55' d='M60-60C210-100 214 130 60 120Z'/><path stroke='#6fd08a' stroke-width='4' d='M110-20L146-40M120 20L162 10M120 60L156 70'/>"
                "<path class='p' stroke-width='5' d='M160 132Q124 128 126 102Q146 102 160 132Q196 128 194 102Q174 102 160 132Q136 104 160 84Q184 104 160 132'/>";
        if (element == Element.Electric)
            return
                "<path class='l' d='M80-70Q190-60 140 90'/><g id='drum'><circle fill='#f2484f' cx='140' cy='-52' r='29'/><circle class='y' cx='140' cy='-52' r='19' stroke-width='3'/>"
                "<path class='k n' d='M144-66L131-50H139L136-38 149-55H141Z'/></g><use href='#drum' x='16' y='134'/>";
        if (element == Element.Ghost)
            return
                "<path class='w' stroke-width='4' d='M150-84Q154-58 178-54Q154-50 150-24Q146-50 122-54Q146-58 150-84ZM166 66Q168 82 184 84Q168 86 166 102Q164 86 148 84Q164 82 166 66Z'/>";
        return _plainBack(element);
    }

    function _plainBack(Element element) private pure returns (string memory) {
        if (element == Element.Normal) return "<path class='c' d='M50 20Q130 40 148 116Q100 104 60 124Z'/>";
        if (element == Element.Fire)
            return
                "<path fill='#ff5a36' d='M90 84C170 90 186 24 160-34Q156-8 144-6Q146-50 120-76Q122-40 96-24Z'/><path class='y n' d='M100 66Q164 60 158 8Q146 22 136 18Q136-8 126-26L100 10Z'/>";
        if (element == Element.Water)
            return
                "<path class='c' d='M96-10Q150-16 160 18Q126 36 96 6ZM96-30Q140-62 172-34Q146-2 100-12ZM88-46Q108-98 150-88Q146-46 100-30Z'/>"
                "<path stroke-width='3' opacity='.4' d='M108-50L134-74M118-26L152-32M120 6L144 14'/>";
        if (element == Element.Plant)
            return
                "<path fill='#2fa457' d='M80 30Q150-4 178 40Q136 76 80 40ZM84 4Q104-66 166-60Q166 4 90 22Z'/><path stroke-width='3' opacity='.5' d='M104-2L146-42M110 36L156 38'/>";
        if (element == Element.Electric) return "<path class='y' d='M90 44L134 4 122-10 176-70 158-14 174-2 104 70Z'/>";
        if (element == Element.Earth)
            return
                "<path class='c' d='M104 10L152-26 178-20 174 6 120 52ZM80-40L116-96 144-102 148-72 110-10Z'/><path class='w n' opacity='.5' d='M118-91L140-96 102-44ZM154-21L173-17 126 12Z'/>";
        if (element == Element.Air)
            return
                "<path class='w' d='M84 24C110-30 140-70 192-74Q196-46 176-34Q192-14 164 2Q172 24 142 28Q132 52 84 44Z'/><path class='l' stroke-width='4' d='M176-34L150-24M164 2L140 2'/>";
        if (element == Element.Ghost)
            return
                "<circle class='c n' cx='160' cy='-46' r='32' opacity='.3'/><path class='c' stroke-width='4' d='M160-26C130-32 148-60 166-82Q164-62 174-54C182-40 174-26 160-26Z'/><circle class='w n' cx='160' cy='-42' r='7'/>";
        return
            "<g fill='#b6f04a' stroke-width='4'><circle cx='142' cy='-14' r='17'/><circle cx='164' cy='-54' r='11'/><circle cx='140' cy='-82' r='7'/></g>";
    }

    function _plainCrest(Element element) private pure returns (string memory) {
        return
            [
                "<path class='c' d='M0-110Q-6-160 48-152Q34-144 40-132Q16-132 8-108Z'/><path fill='#cdd6e6' d='M-26-70Q-32-114 0-116Q32-114 26-70Q0-60-26-70Z'/><path stroke-width='4' d='M-10-94V-80M0-96V-78M10-94V-80'/>",
                "<path fill='#ff5a36' d='M0-64C-46-70-34-110-22-124L-14-110Q-16-142 10-162Q8-134 24-122C44-98 34-66 0-64Z'/><path class='y n' d='M0-70C-24-76-14-98 2-118C6-100 28-78 0-70Z'/>",
                "<path class='b' d='M0-142C10-120 24-110 24-92A24 23 0 0 1-24-92C-24-110-10-120 0-142Z'/><path class='l' stroke='#4bf' d='M12-94Q12-82 2-80'/>",
                "<path class='l' d='M0-70Q-6-96 2-118'/><path class='c' d='M2-116Q10-160 58-150Q52-108 2-116ZM0-112Q-10-146-46-138Q-40-106 0-112Z'/>",
                "<path class='l' d='M0-70L-8-86 8-96 0-110'/><circle class='y n' cy='-130' r='36' opacity='.4'/><circle class='w' cy='-130' r='21'/><path class='l' stroke='#fa0' stroke-width='4' d='M-9-128L-4-136 3-124 9-133'/>",
                "<path fill='#a79c9c' d='M-26-70L-30-90-12-100 20-98 30-84 24-68ZM-18-100L-14-120 12-124 20-100Z'/><path class='c' stroke-width='5' d='M-8-122L0-148 10-124Z'/>",
                "<path class='w' d='M-6-70Q-46-110-22-136Q-6-120-2-100Q-6-146 30-154Q34-120 14-96Q28-112 44-110Q30-80 8-70Z'/>",
                "<path class='l' d='M0-70Q-14-160 52-150'/><circle class='y n' cx='62' cy='-130' r='36' opacity='.35'/><path class='y' stroke-width='5' d='M50-148H72Q88-128 72-112H50Q36-128 50-148Z'/>",
                "<path class='b' d='M-14-68L-10-108H10L14-68Q0-62-14-68Z'/><path class='c' d='M-54-108Q-44-158 0-158Q44-158 54-108Q0-94-54-108Z'/><path class='l' stroke='#fff' stroke-width='15' d='M-24-124h1M4-140h1M28-120h1'/>"
            ][uint256(element)];
    }

    function _grandCrest(Element element) private pure returns (string memory) {
        if (element == Element.Fire)
            return
                "<path class='w' stroke-width='4' d='M28-122Q8-134 24-146Q28-166 48-158Q70-164 70-144Q78-124 54-124Z'/><path fill='#59607c' d='M-34-72Q-34-108 0-108Q34-108 34-72Q0-60-34-72Z'/>"
                "<circle class='y' cy='-116' r='10'/><path stroke='#ffd84a' d='M-22-80Q0-74 22-80' class='l'/>";
        if (element == Element.Water)
            return
                "<path fill='#3b3a78' d='M-24-112V-78Q0-66 24-78V-112ZM0-146L66-124 0-102-66-124Z'/><path class='l' stroke='#ffd84a' stroke-width='5' d='M0-124L50-118V-102'/>";
        if (element == Element.Plant)
            return
                "<path class='p' d='M0-70Q-56-78-70-128Q-20-130 0-70Q56-78 70-128Q20-130 0-70Z'/><path fill='#ffb8cc' d='M0-70Q-48-100-40-150Q-4-134 0-70Q48-100 40-150Q4-134 0-70Z'/><path class='w' d='M0-68Q-38-116 0-164Q38-116 0-68Z'/>";
        if (element == Element.Electric)
            return
                "<path fill='#8d93c4' d='M-36-110Q-66-114-56-136Q-48-148-32-144Q-22-170 4-162Q26-168 36-146Q66-146 60-122Q56-110 36-110Z'/><path class='c' stroke-width='5' d='M14-134L-18-94H-2L-10-56 22-104H6Z'/>";
        if (element == Element.Ghost)
            return
                "<circle class='y n' cy='-120' r='52' opacity='.3'/><path class='y' d='M-26-152A42 42 0 1 0 40-128A34 34 0 0 1-26-152Z'/>";
        return
            "<path class='y' d='M-24-70L-38-128-16-108 0-142 16-108 38-128 24-70Q0-62-24-70Z'/><circle class='c' cy='-90' r='9' stroke-width='4'/>";
    }
}
