// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IArtwork} from "./IArtwork.sol";

/// @title Base contract of the renderers that use an operator's own images
abstract contract CustomRenderer {
    /// @notice The contract that holds the images.
    IArtwork public immutable ARTWORK;
    /// @notice The renderer for cards that have no custom image. If it is zero, their picture area is left plain.
    address public immutable FALLBACK;

    /// @notice The deployment gave an artwork or a fallback that has no code.
    error NotAContract(address account);

    constructor(IArtwork artwork, address fallbackRenderer) {
        require(address(artwork).code.length != 0, NotAContract(address(artwork)));
        require(fallbackRenderer == address(0) || fallbackRenderer.code.length != 0, NotAContract(fallbackRenderer));
        ARTWORK = artwork;
        FALLBACK = fallbackRenderer;
    }

    function _fallsBack(IArtwork.Image memory image) internal view returns (bool) {
        return image.hash == 0 && FALLBACK != address(0);
    }
}
