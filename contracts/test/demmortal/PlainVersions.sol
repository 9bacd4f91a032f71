// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC721A} from "erc721a/contracts/ERC721A.sol";
import {RandomStream} from "../../entropy/RandomStream.sol";

/// @notice What the deck's packed words and assembly do, in the plainest Solidity.
contract PlainDeck {
    function select(
        uint16[16] memory counts,
        uint256 rank
    ) external pure returns (uint256 index, uint256 rest, uint256 sum, uint256 sumBefore) {
        for (uint256 i = 0; i < 16; ++i) sum += counts[i];
        for (rest = rank; rest >= counts[index]; ++index) rest -= counts[index];
        sumBefore = rank - rest;
    }

    function award(uint16[] memory potl, uint256[] memory ids) external pure returns (uint16[] memory) {
        for (uint256 i = 0; i < ids.length; ++i) if (potl[ids[i] - 1] < 4095) ++potl[ids[i] - 1];
        return potl;
    }

    function look(
        bytes32 key,
        uint256 size,
        uint256[] memory places
    ) external pure returns (uint256 start, uint256[] memory found) {
        uint256[] memory list = new uint256[](size);
        for (uint256 i = 0; i < size; ++i) list[i] = i + 1;
        uint256[] memory deck = new uint256[](size + 1);
        found = new uint256[](places.length);
        uint256 word = RandomStream.word(key, 0);
        (start, word) = ((word % size) + 1, word / size);
        uint256 k = 0;
        for (uint256 i = 0; i < places.length; ++i) {
            if (deck[places[i]] == 0) {
                if ((k + 1) % 8 == 0) word = RandomStream.word(key, (k + 1) / 8);
                uint256 j = k + (word % (size - k));
                word /= size - k;
                (list[k], list[j]) = (list[j], list[k]);
                deck[places[i]] = list[k++];
            }
            found[i] = deck[places[i]];
        }
    }
}

/// @notice The benchmark's baseline for a draw: Fisher-Yates over the whole deck in memory, and nothing else.
contract PlainShuffle {
    event Shuffled(uint256 firstCard);

    function shuffle(bytes32 seed, uint256 size) external {
        uint256[] memory deck = new uint256[](size);
        for (uint256 i = 0; i < size; ++i) deck[i] = i + 1;
        for (uint256 i = size - 1; i > 0; --i) {
            uint256 j = uint256(keccak256(abi.encode(seed, i))) % (i + 1);
            (deck[i], deck[j]) = (deck[j], deck[i]);
        }
        emit Shuffled(deck[0]);
    }
}

/// @notice The benchmark's baseline for a mint and a transfer.
contract BareCollection is ERC721("Bare", "BARE") {
    uint256 private _minted;

    function mint(uint256 quantity) external {
        uint256 id = _minted;
        _minted = id + quantity;
        for (uint256 i = 0; i < quantity; ++i) _mint(msg.sender, ++id);
    }
}

/// @notice The same with ERC721A, which leaves most of a mint's slots to the first transfers.
contract BatchCollection is ERC721A("Batch", "BATCH") {
    function mint(uint256 quantity) external {
        _mint(msg.sender, quantity);
    }

    function _startTokenId() internal pure override returns (uint256) {
        return 1;
    }
}
