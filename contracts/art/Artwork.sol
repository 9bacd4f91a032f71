// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5313} from "@openzeppelin/contracts/interfaces/IERC5313.sol";
import {LibString} from "solady/src/utils/LibString.sol";
import {SSTORE2} from "solady/src/utils/SSTORE2.sol";
import {IArtwork} from "./IArtwork.sol";

/// @title An operator's own images for one game
/// @notice `IArtwork` describes every call.
contract Artwork is IArtwork {
    struct Entry {
        bytes32 hash;
        /// Empty for an SVG that is stored on chain.
        string file;
        /// A data contract whose code is the stored SVG or, for a hosted image, the base URL that its batch shares.
        address text;
    }

    /// @dev With a larger SVG, `tokenURI` could take over 4,000,000 gas.
    uint256 private constant MAX_SVG_BYTES = 8192;

    address private immutable DEPLOYER = msg.sender;

    IERC5313 private _authority;
    mapping(string subject => Entry) private _entries;

    modifier onlyCurator() {
        require(msg.sender == curator(), NotCurator(msg.sender));
        _;
    }

    /// @inheritdoc IArtwork
    function addHosted(string calldata baseUrl, HostedImage[] calldata images) external onlyCurator {
        bool isAllowed = LibString.startsWith(baseUrl, "https://") || LibString.startsWith(baseUrl, "ipfs://");
        require(isAllowed, BaseUrlIsNotAllowed(baseUrl));
        address base = SSTORE2.write(bytes(baseUrl));
        for (uint256 i = 0; i < images.length; ++i) {
            HostedImage calldata image = images[i];
            require(image.hash != 0 && bytes(image.file).length != 0, ImageIsIncomplete(image.subject));
            _add(image.subject, Entry(image.hash, image.file, base));
        }
    }

    /// @inheritdoc IArtwork
    function addStored(StoredImage[] calldata images) external onlyCurator {
        for (uint256 i = 0; i < images.length; ++i) {
            (string calldata subject, bytes calldata svg) = (images[i].subject, images[i].svg);
            require(
                svg.length != 0 && svg.length <= MAX_SVG_BYTES,
                SvgSizeOutOfRange(subject, svg.length, MAX_SVG_BYTES)
            );
            _add(subject, Entry(sha256(svg), "", SSTORE2.write(svg)));
        }
    }

    /// @inheritdoc IArtwork
    function handOver(IERC5313 authority) external onlyCurator {
        require(address(_authority) == address(0), AlreadyHandedOver(_authority));
        _authority = authority;
        emit HandedOver(authority);
    }

    /// @inheritdoc IArtwork
    function imageOf(string calldata subject) external view returns (Image memory image) {
        Entry memory entry = _entries[subject];
        if (entry.hash == 0) return image;
        image.hash = entry.hash;
        bytes memory text = SSTORE2.read(entry.text);
        if (bytes(entry.file).length == 0) image.svg = text;
        else image.url = string.concat(string(text), entry.file);
    }

    /// @inheritdoc IArtwork
    function hashesOf(string[] calldata subjects) external view returns (bytes32[] memory hashes) {
        hashes = new bytes32[](subjects.length);
        for (uint256 i = 0; i < subjects.length; ++i) hashes[i] = _entries[subjects[i]].hash;
    }

    /// @inheritdoc IArtwork
    function curator() public view returns (address) {
        return address(_authority) == address(0) ? DEPLOYER : _authority.owner();
    }

    function _add(string calldata subject, Entry memory entry) private {
        require(_entries[subject].hash == 0, ImageIsFixed(subject));
        _entries[subject] = entry;
        emit ImageAdded(subject, entry.hash);
    }
}
