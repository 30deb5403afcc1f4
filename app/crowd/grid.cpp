#include "crowd/grid.h"
#include <numeric>

namespace hitbox {
namespace {

/// A box over more cells than this is compared by its range instead, which offers the same pairs without the memory.
constexpr double kMostCellsToFile = 64;

/// Where a cell lies among those of a box. Two boxes are offered only in the first cell that they share, which is in
/// the first column of one of them and in the first row of one of them.
enum class CellPlace : uint8_t { FirstCell, FirstColumn, FirstRow, Further };

struct CellEntry {
    int64_t column = 0;
    int64_t row = 0;
    BoxId box = 0;
    CellPlace place = CellPlace::FirstCell;

    bool isInCellOf(const CellEntry& other) const { return column == other.column && row == other.row; }

    friend bool operator<(const CellEntry& a, const CellEntry& b) {
        if (a.row != b.row) return a.row < b.row;
        return a.column != b.column ? a.column < b.column : a.place < b.place;
    }
};

CellPlace placeIn(const CellRange& range, int64_t column, int64_t row) {
    if (column == range.left) return row == range.top ? CellPlace::FirstCell : CellPlace::FirstColumn;
    return row == range.top ? CellPlace::FirstRow : CellPlace::Further;
}

void fileUnderCells(BoxId box, const CellRange& range, std::vector<CellEntry>& entries) {
    for (int64_t row = range.top; row <= range.bottom; ++row) {
        for (int64_t column = range.left; column <= range.right; ++column)
            entries.push_back({column, row, box, placeIn(range, column, row)});
    }
}

/// Brings each cell's entries together, in the order of their places. A hash deals them into buckets first, so that
/// only a few are sorted at a time.
std::vector<CellEntry> groupedByCell(const std::vector<CellEntry>& entries) {
    const auto bucketOf = [buckets = uint64_t{entries.size()}](const CellEntry& entry) {
        const uint64_t mixed = static_cast<uint64_t>(entry.column) * 0x9E3779B97F4A7C15 +
                               static_cast<uint64_t>(entry.row) * 0xC2B2AE3D27D4EB4F;
        return static_cast<size_t>((mixed >> 32) * buckets >> 32);
    };
    std::vector<std::ptrdiff_t> starts(entries.size() + 1);
    for (const CellEntry& entry : entries) ++starts[bucketOf(entry)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<CellEntry> grouped = entries;
    for (const CellEntry& entry : entries) grouped.begin()[--starts[bucketOf(entry)]] = entry;
    for (size_t bucket = 0; bucket < entries.size(); ++bucket)
        std::sort(grouped.begin() + starts[bucket], grouped.begin() + starts[bucket + 1]);
    return grouped;
}

void offerWithinCells(const std::vector<CellEntry>& entries, const CandidateVisitor& visit) {
    std::vector<BoxId> mates;
    for (size_t start = 0; start < entries.size(); start += mates.size()) {
        mates.clear();
        std::array<size_t, 4> counts{};
        for (size_t at = start; at < entries.size() && entries[at].isInCellOf(entries[start]); ++at) {
            mates.push_back(entries[at].box);
            ++counts[static_cast<size_t>(entries[at].place)];
        }
        if (mates.size() < 2) continue;
        const auto [inFirstCell, inFirstColumn, inFirstRow, further] = counts;
        const std::span<const BoxId> all(mates);
        for (size_t at = 0; at < inFirstCell; ++at) visit(all[at], all.subspan(at + 1));
        for (const BoxId one : all.subspan(inFirstCell, inFirstColumn))
            visit(one, all.subspan(inFirstCell + inFirstColumn, inFirstRow));
    }
}

double roundCellAbove(double size) {
    double power = 1;
    while (power * 10 < size) power *= 10;
    for (const double step : {1, 2, 5}) {
        if (power * step >= size) return power * step;
    }
    return power * 10;
}

}  // namespace

double cellFor(std::span<const Bounds> boxes, const PairSearch& search) {
    if (search.cell) return std::clamp(*search.cell, kSmallestCell, kLargestCell);
    if (boxes.empty()) return 1;
    std::vector<double> sizes;
    sizes.reserve(boxes.size());
    for (const Bounds& box : boxes) sizes.push_back(std::max(box.width(), box.height()));
    const auto typical = sizes.begin() + static_cast<std::ptrdiff_t>((sizes.size() - 1) * 3 / 4);
    std::nth_element(sizes.begin(), typical, sizes.end());
    const double wanted = std::clamp(1.5 * *typical, kSmallestCell, kLargestCell);
    return wanted < 1 ? roundCellAbove(wanted * 1000) / 1000 : roundCellAbove(wanted);
}

CellRange CellRange::under(const Bounds& box, double cell) {
    // However this rounds, it keeps the order of any two numbers, so boxes that meet share a cell.
    const auto indexAt = [cell](double coordinate) {
        constexpr double kFarthest = 1e15;
        return static_cast<int64_t>(std::floor(std::clamp(coordinate / cell, -kFarthest, kFarthest)));
    };
    return {indexAt(box.left), indexAt(box.top), indexAt(box.right), indexAt(box.bottom)};
}

Bounds CellRange::area(double cell) const {
    const auto edge = [cell](int64_t index) { return static_cast<double>(index) * cell; };
    return {edge(left), edge(top), edge(right + 1), edge(bottom + 1)};
}

void offerCellMates(std::span<const Bounds> boxes, double cell, const CandidateVisitor& visit) {
    std::vector<CellRange> ranges;
    ranges.reserve(boxes.size());
    std::vector<CellEntry> entries;
    entries.reserve(3 * boxes.size());
    std::vector<BoxId> filed;
    std::vector<BoxId> oversized;
    for (BoxId box = 0; box < boxes.size(); ++box) {
        const CellRange& range = ranges.emplace_back(CellRange::under(boxes[box], cell));
        if (range.count() > kMostCellsToFile) {
            oversized.push_back(box);
        } else {
            filed.push_back(box);
            fileUnderCells(box, range, entries);
        }
    }
    offerWithinCells(groupedByCell(entries), visit);

    std::vector<BoxId> mates;
    for (const BoxId one : oversized) {
        mates.clear();
        for (const BoxId other : filed) {
            if (ranges[one].shares(ranges[other])) mates.push_back(other);
        }
        visit(one, mates);
        filed.push_back(one);
    }
}

}  // namespace hitbox
