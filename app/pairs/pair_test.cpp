#include "pairs/pair_test.h"

namespace hitbox {
namespace {

Value asRecord(const Shape& shape, const ValueType& type) {
    std::vector<Value> members(type.members.size());
    for (const ShapeField& field : fieldsOf(shape)) members[type.indexOf(field.key)].number = numberIn(shape, field);
    return Value::of(std::move(members));
}

}  // namespace

std::vector<Value> PairTest::arguments(const Shape& first, const Shape& second) const {
    const std::vector<Expr>& parameters = definition().main().parameters;
    return {asRecord(first, *parameters.at(0)->type), asRecord(second, *parameters.at(1)->type)};
}

bool PairTest::offers(Overlay overlay) const {
    const Overlays forAnyPair{Overlay::Origins, Overlay::Outline, Overlay::PushOut};
    return forAnyPair.has(overlay) || profile_.overlays.has(overlay);
}

TypeRef listedType(const Shape& kind) {
    std::vector<std::string_view> keys;
    for (const ShapeField& field : fieldsOf(kind)) keys.push_back(field.key);
    return recordOfNumbers(namesOf(kind).type, keys);
}

}  // namespace hitbox
