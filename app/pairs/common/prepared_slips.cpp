#include "pairs/common/prepared_slips.h"

#include "geometry/zone_set.h"

namespace hitbox::slips {
namespace {

Measure measureOf(const Hull& one, const Hull& other) {
    return one.radius() + other.radius() > 0 ? Measure::Distance : Measure::Gaps;
}

PreparedTest prepareZones(std::span<const Hull> zones) {
    return [set = ZoneSet(zones)](const PairMoves& moves) { return set.holds(moves.relative()); };
}

}  // namespace

MistakeForms formsOf(std::string_view id, Method usual, std::vector<MistakenTest> others) {
    others.insert(others.begin(), usual.verdict);
    return {id, std::move(others), usual.prepare};
}

PreparedTest prepareRightVerdict(const Shape& first, const Shape& second, Touching /*touching*/) {
    return prepareZones(contactZones(first, second));
}

bool anyPiecesMeet(std::span<const Pieces> choice, Touching touching) {
    for (const Pieces& pieces : choice) {
        for (const Hull& one : pieces.first) {
            for (const Hull& other : pieces.second) {
                if (meet(one, other, {touching, measureOf(one, other)})) return true;
            }
        }
    }
    return false;
}

PreparedTest preparePieces(std::span<const Pieces> choice) {
    std::vector<Hull> zones;
    for (const Pieces& pieces : choice) {
        for (const Hull& one : pieces.first) {
            for (const Hull& other : pieces.second) zones.push_back(contactZone(one, other));
        }
    }
    return prepareZones(zones);
}

}  // namespace hitbox::slips
