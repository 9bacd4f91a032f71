// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IArena} from "../IArena.sol";
import {Matching} from "../rules/Matching.sol";
import {Battles} from "./Battles.sol";

/// @title The ranked queue
/// @notice One player waits in each rating band. Whoever enters a taken band meets its player at once, so nobody can
/// block a band. An entry keeps the rating with which it was made, and is stale once its deck has lost a card.
abstract contract RankedQueue is Battles {
    /// @dev One slot. The player is the owner of the version.
    /// @param number Counts all entries that ever waited. It orders even those of one block.
    struct Entry {
        uint32 rating;
        uint40 since;
        uint64 number;
        uint32 versionId;
        uint32 departures;
    }

    uint256 private constant NO_BAND = Matching.BANDS;

    uint32 internal immutable WIDEN_SECONDS;

    /// @dev Bit n says that band n is taken. An entry that has left stays in its slot, which is cheaper to use again.
    uint32 private _taken;
    uint64 private _entryCount;
    mapping(uint256 band => Entry) private _entries;

    constructor(uint32 widenSeconds) {
        require(widenSeconds != 0, WidenSecondsIsZero());
        WIDEN_SECONDS = widenSeconds;
    }

    /// @inheritdoc IArena
    function enterQueue(uint256 deckId) external payable returns (uint256 battleId) {
        _requireFee(ENTRY_FEE);
        (uint32 versionId, uint32 departures) = DECKS.pin(msg.sender, deckId);
        Standing storage standing = _enrol(msg.sender);
        require(!standing.waiting, AlreadyWaiting(msg.sender));
        uint32 rating = standing.rating;
        uint256 band = Matching.bandOf(rating);

        if (_isTaken(band) && !_dropIfStale(band)) return _start(_vacate(band), versionId, 0);
        uint256 nearest = _nearestInRange(rating);
        if (nearest != NO_BAND && !_dropIfStale(nearest)) return _start(_vacate(nearest), versionId, 0);

        (standing.waiting, standing.band) = (true, uint8(band));
        _taken |= uint32(1 << band);
        _entries[band] = Entry(rating, uint40(block.timestamp), ++_entryCount, versionId, departures);
        emit QueueEntered(msg.sender, band, versionId);
    }

    /// @inheritdoc IArena
    function leaveQueue() external {
        _vacate(_bandOf(msg.sender));
        emit QueueLeft(msg.sender);
        _payFees(msg.sender, ENTRY_FEE);
    }

    /// @inheritdoc IArena
    function matchWaiting(address playerA, address playerB) external returns (uint256 battleId) {
        require(playerA != playerB, CannotMatchOneself(playerA));
        (uint256 earlier, uint256 later) = (_bandOf(playerA), _bandOf(playerB));
        if (_entries[earlier].number > _entries[later].number) (earlier, later) = (later, earlier);
        (Entry storage a, Entry storage b) = (_entries[earlier], _entries[later]);
        require(Matching.rangesMeet(a.rating, _range(a), b.rating, _range(b)), RangesDoNotMeet(playerA, playerB));
        _requireWhole(a.versionId, a.departures);
        _requireWhole(b.versionId, b.departures);
        return _start(_vacate(earlier), _vacate(later), 0);
    }

    /// @inheritdoc IArena
    function dropStale(address account) external {
        require(_dropIfStale(_bandOf(account)), EntryIsNotStale(account));
    }

    /// @inheritdoc IArena
    /// @dev If any two ranges meet, then so do those of two neighbours between them.
    function matchablePairs() external view returns (address[2][] memory pairs) {
        EntryView[] memory waiting = queue();
        address[2][] memory found = new address[2][](waiting.length / 2);
        uint256 size = 0;
        EntryView memory none;
        EntryView memory a = none;
        for (uint256 i = 0; i < waiting.length; ++i) {
            EntryView memory b = waiting[i];
            if (b.missingCardId != 0) continue;
            bool meet = a.player != address(0) && Matching.rangesMeet(a.rating, a.range, b.rating, b.range);
            if (meet) found[size++] = [a.player, b.player];
            a = meet ? none : b;
        }
        pairs = new address[2][](size);
        for (uint256 i = 0; i < size; ++i) pairs[i] = found[i];
    }

    /// @inheritdoc IArena
    function queue() public view returns (EntryView[] memory waiting) {
        uint256 size = 0;
        for (uint256 band = 0; band < Matching.BANDS; ++band) if (_isTaken(band)) ++size;
        waiting = new EntryView[](size);
        uint256 next = 0;
        for (uint256 band = 0; band < Matching.BANDS; ++band) if (_isTaken(band)) waiting[next++] = _show(band);
    }

    function _dropIfStale(uint256 band) private returns (bool dropped) {
        uint256 missingCardId = _missingCard(_entries[band]);
        if (missingCardId == 0) return false;
        address account = _playerOf(_vacate(band));
        emit EntryDropped(account, missingCardId);
        // `enterQueue` writes after this, which is safe because a receiver of fees has no gas to change storage.
        _payFees(account, ENTRY_FEE);
        return true;
    }

    function _vacate(uint256 band) private returns (uint32 versionId) {
        versionId = _entries[band].versionId;
        _taken &= ~uint32(1 << band);
        _standings[_playerOf(versionId)].waiting = false;
    }

    function _nearestInRange(uint256 rating) private view returns (uint256 nearest) {
        nearest = NO_BAND;
        uint256 smallestGap = type(uint256).max;
        uint256 taken = _taken;
        for (uint256 band = 0; taken >> band != 0; ++band) {
            if ((taken >> band) & 1 == 0) continue;
            Entry storage entry = _entries[band];
            uint256 gap = Matching.gap(rating, entry.rating);
            if (gap < smallestGap && Matching.rangesMeet(rating, Matching.START_RANGE, entry.rating, _range(entry))) {
                (nearest, smallestGap) = (band, gap);
            }
        }
    }

    function _show(uint256 band) private view returns (EntryView memory) {
        Entry storage entry = _entries[band];
        address account = _playerOf(entry.versionId);
        return
            EntryView(
                account,
                uint8(band),
                entry.rating,
                _range(entry),
                entry.since,
                entry.versionId,
                _missingCard(entry)
            );
    }

    function _missingCard(Entry storage entry) private view returns (uint256) {
        return DECKS.missingCardSince(entry.versionId, entry.departures);
    }

    function _range(Entry storage entry) private view returns (uint256) {
        return Matching.rangeAfter(block.timestamp - entry.since, WIDEN_SECONDS);
    }

    function _bandOf(address account) private view returns (uint256) {
        Standing storage standing = _standings[account];
        require(standing.waiting, NotWaiting(account));
        return standing.band;
    }

    function _isTaken(uint256 band) private view returns (bool) {
        return (_taken >> band) & 1 == 1;
    }
}
