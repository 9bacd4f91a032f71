// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5313} from "@openzeppelin/contracts/interfaces/IERC5313.sol";

/// @title An operator's own images for one game
/// @notice An image belongs to a subject, such as "design:Ember", "guild:Smith", "drop:Lyre", "unrevealed" or
/// "collection". The curator can give a subject one image, once. Nobody can change or remove it.
interface IArtwork {
    /// @notice A subject with no image has a hash of zero. Any other has either `url` or `svg`.
    struct Image {
        /// The SHA-256 hash of the image's file.
        bytes32 hash;
        string url;
        bytes svg;
    }

    struct HostedImage {
        string subject;
        /// The file's path, relative to the base URL.
        string file;
        /// The SHA-256 hash of the file.
        bytes32 hash;
    }

    struct StoredImage {
        string subject;
        bytes svg;
    }

    /// @notice A subject got its image, whose file has this SHA-256 hash.
    event ImageAdded(string subject, bytes32 hash);
    /// @notice From now on, the curator is whoever owns this contract of the game.
    event HandedOver(IERC5313 authority);

    /// @notice The caller is not the curator.
    error NotCurator(address account);
    /// @notice The deployer has handed the artwork over already.
    error AlreadyHandedOver(IERC5313 authority);
    /// @notice The subject has its image already.
    error ImageIsFixed(string subject);
    /// @notice A hosted image has no file name or no hash.
    error ImageIsIncomplete(string subject);
    /// @notice An SVG is empty, or has more bytes than its limit.
    error SvgSizeOutOfRange(string subject, uint256 size, uint256 maxSize);
    /// @notice A base URL starts with neither https:// nor ipfs://.
    error BaseUrlIsNotAllowed(string baseUrl);

    /// @notice Curator only. Fixes the URL and the hash of images that lie under one base URL.
    function addHosted(string calldata baseUrl, HostedImage[] calldata images) external;

    /// @notice Curator only. Stores SVGs of up to 8,192 bytes each on chain.
    function addStored(StoredImage[] calldata images) external;

    /// @notice Deployer only, and once. Makes the owner of `authority` the curator, whoever that is at any time.
    function handOver(IERC5313 authority) external;

    /// @notice Who can add images: the deployer until `handOver`, and then the game's owner.
    function curator() external view returns (address);

    /// @notice The image of a subject, with a hash of zero if it has none.
    function imageOf(string calldata subject) external view returns (Image memory);

    /// @notice The hash of each subject's image, or zero where it has none.
    function hashesOf(string[] calldata subjects) external view returns (bytes32[] memory hashes);
}
