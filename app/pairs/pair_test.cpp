#include "pairs/pair_test.h"

#include "pairs/case_maker.h"
#include "pairs/common/box.h"
#include "pairs/common/listed_shapes.h"
#include "trace/zero_members.h"

namespace hitbox {
namespace {

std::vector<std::string_view> originKeys() {
    std::vector<std::string_view> keys;
    for (const Shape& kind : blankShapes()) {
        for (const ShapeField& field : fieldsOf(kind)) {
            if (field.role == ShapeField::Role::Origin) keys.push_back(field.key);
        }
    }
    return keys;
}

}  // namespace

std::vector<Value> PairTest::arguments(const Shape& first, const Shape& second) const {
    const std::vector<Expr>& parameters = definition().main().parameters;
    return {listedValue(first, *parameters.at(0)->type, second), listedValue(second, *parameters.at(1)->type, first)};
}

const Definition& PairTest::definitionWithoutOrigins() const {
    if (!withoutOrigins_) withoutOrigins_.emplace(withoutMembers(definition().main(), originKeys()));
    return *withoutOrigins_;
}

std::vector<Value> PairTest::argumentsWithoutOrigins(const Shape& first, const Shape& second) const {
    std::vector<Value> values = arguments(first, second);
    for (size_t index = 0; index < values.size(); ++index)
        values[index] = withoutMembers(*definition().main().parameters[index]->type, values[index], originKeys());
    return values;
}

bool PairTest::offers(Overlay overlay) const {
    const Overlays forAnyPair{Overlay::Origins, Overlay::Outline, Overlay::PushOut};
    // A ray's shadow has no end.
    if (overlay == Overlay::Swing) return !profile_.overlays.has(Overlay::RayHit);
    return forAnyPair.has(overlay) || profile_.overlays.has(overlay);
}

ShapePair PairTest::makeCase(CaseMaker& maker) const {
    ShapePair pair = maker.sizedPair();
    maker.placeByEdges(pair);
    return pair;
}

size_t PairTest::placeOfContact(const ShapePair& pair) const {
    // A circle that is level with a rectangle's edge still touches its side.
    return regionAround(core(pair.a), core(pair.b), Touching::Hit);
}

TypeRef listedType(const Shape& kind) {
    std::vector<std::string_view> keys;
    for (const ShapeField& field : fieldsOf(kind)) keys.push_back(field.key);
    // Turned, a rectangle has a field more.
    return recordOfNumbers(keys.back() == "angle" ? "Box" : namesOf(kind).type, keys);
}

}  // namespace hitbox
