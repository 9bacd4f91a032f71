// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Rarity} from "../pepemon/PepemonTypes.sol";
import {IShop} from "./IShop.sol";
import {DRAWN_CARDS, MAX_FIXED_COMMONS, PackRules} from "./PackRules.sol";
import {Price, ShopTerms} from "./ShopTypes.sol";

/// @title Which prices and odds a shop may have
/// @notice Every way to get a card for coins costs more than scrapping it pays. Kits and packs that are added later
/// take their prices from the same terms, so one check at deployment covers them all.
library PriceRules {
    function check(ShopTerms memory terms) internal pure {
        _checkNonZero(terms.packPrice);
        _checkNonZero(terms.commonPrice);
        uint256 sum = 0;
        for (uint256 rarity = 0; rarity < terms.odds.length; rarity++) {
            sum += terms.odds[rarity];
            uint256 inKit = uint256(kitWeight(Rarity(rarity))) * terms.commonPrice.coin;
            _checkCard(Rarity(rarity), terms.scrapValues[rarity], inKit);
            _checkCard(Rarity(rarity), terms.scrapValues[rarity], terms.craftPrices[rarity]);
        }
        require(sum == PackRules.BASIS_POINTS, IShop.OddsDoNotAddUp(sum));
        require(terms.odds[0] < PackRules.BASIS_POINTS, IShop.OddsGiveOnlyCommons());
        uint256 packValue = _packScrapValue(terms.odds, terms.scrapValues);
        require(packValue < terms.packPrice.coin, IShop.ScrappingPacksWouldGain(packValue, terms.packPrice.coin));
    }

    /// @notice How many commons a card of this rarity costs in a kit.
    function kitWeight(Rarity rarity) internal pure returns (uint128) {
        return [1, 3, 10, 50][uint256(rarity)];
    }

    /// @dev What a pack with the most fixed commons scraps for on average. It is rounded down only once, so it is below
    /// a price exactly when the true average is.
    function _packScrapValue(uint16[4] memory odds, uint128[4] memory values) private pure returns (uint256) {
        uint256 ofRares = 0;
        for (uint256 rarity = 1; rarity < odds.length; rarity++) ofRares += uint256(odds[rarity]) * values[rarity];
        uint256 ofAll = ofRares + uint256(odds[0]) * values[0];
        (uint256 rolls, uint256 rareRolls) = (PackRules.BASIS_POINTS, PackRules.BASIS_POINTS - odds[0]);
        uint256 drawn = ((DRAWN_CARDS - 1) * ofAll * rareRolls + ofRares * rolls) / (rolls * rareRolls);
        return drawn + MAX_FIXED_COMMONS * values[0];
    }

    function _checkCard(Rarity rarity, uint256 scrapValue, uint256 price) private pure {
        require(scrapValue < price, IShop.ScrappingWouldGain(rarity, scrapValue, price));
    }

    function _checkNonZero(Price memory price) private pure {
        require(price.ppdex > 0 && price.coin > 0, IShop.PriceIsZero());
    }
}
