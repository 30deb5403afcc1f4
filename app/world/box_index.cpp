#include "world/box_index.h"

namespace hitbox {

BoxIndex::BoxIndex(std::vector<Bounds> boxes) : boxes_(std::move(boxes)) {
    constexpr size_t kFew = 24;
    if (boxes_.size() <= kFew) return;
    std::vector<double> sides;
    sides.reserve(boxes_.size());
    for (const Bounds& box : boxes_) sides.push_back(std::max(box.width(), box.height()));
    const auto typical = sides.begin() + static_cast<ptrdiff_t>(sides.size() * 3 / 4);
    std::nth_element(sides.begin(), typical, sides.end());
    cellSize_ = std::max(*typical * 1.5, 1e-6);

    size_t bucketCount = 1;
    while (bucketCount < 4 * boxes_.size()) bucketCount *= 2;
    buckets_.resize(bucketCount);
    links_.reserve(bucketCount);
    isLarge_.resize(boxes_.size());
    for (size_t item = 0; item < boxes_.size(); ++item) replace(item, boxes_[item]);
}

template <class Visit>
bool BoxIndex::forEachBucket(const Bounds& box, const Visit& visit) const {
    constexpr double kMostCells = 64;
    constexpr double kFurthestCell = 1e15;
    if (buckets_.empty() || (box.width() / cellSize_ + 1) * (box.height() / cellSize_ + 1) > kMostCells) return false;
    const auto cell = [&](double at) {
        return static_cast<int64_t>(std::floor(std::clamp(at / cellSize_, -kFurthestCell, kFurthestCell)));
    };
    const int64_t left = cell(box.left);
    const int64_t right = cell(box.right);
    for (int64_t y = cell(box.top), bottom = cell(box.bottom); y <= bottom; ++y) {
        // Cells side by side get buckets side by side, and each row starts somewhere else.
        const uint64_t rowStart = (static_cast<uint64_t>(y) * 0x9E3779B97F4A7C15) >> 32;
        for (int64_t x = left; x <= right; ++x)
            visit(static_cast<size_t>((rowStart + static_cast<uint64_t>(x)) & (buckets_.size() - 1)));
    }
    return true;
}

void BoxIndex::replace(size_t item, const Bounds& box) {
    boxes_[item] = box;
    if (buckets_.empty() || isLarge_[item]) return;
    // The old links stay. They cost a look, and find() checks the box itself.
    const bool fits = forEachBucket(box, [&](size_t bucket) {
        links_.push_back({static_cast<uint32_t>(item), buckets_[bucket]});
        buckets_[bucket] = static_cast<uint32_t>(links_.size());
    });
    if (fits) return;
    isLarge_[item] = true;
    large_.push_back(item);
}

void BoxIndex::find(const Bounds& box, std::vector<size_t>& found) const {
    found.clear();
    const auto offer = [&](size_t item) {
        const Bounds& other = boxes_[item];
        if (box.left <= other.right && other.left <= box.right && box.top <= other.bottom && other.top <= box.bottom)
            found.push_back(item);
    };
    const bool fits = forEachBucket(box, [&](size_t bucket) {
        for (uint32_t link = buckets_[bucket]; link != 0; link = links_[link - 1].next) offer(links_[link - 1].item);
    });
    if (!fits) {
        for (size_t item = 0; item < boxes_.size(); ++item) offer(item);
        return;
    }
    for (const size_t item : large_) offer(item);
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

}  // namespace hitbox
