#include "pairs/pair_test.h"

#include "trace/zero_members.h"

namespace hitbox {
namespace {

Value asRecord(const Shape& shape, const ValueType& type) {
    std::vector<Value> members(type.members.size());
    for (const ShapeField& field : fieldsOf(shape)) members[type.indexOf(field.key)].number = numberIn(shape, field);
    return Value::of(std::move(members));
}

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
    return {asRecord(first, *parameters.at(0)->type), asRecord(second, *parameters.at(1)->type)};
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
    return forAnyPair.has(overlay) || profile_.overlays.has(overlay);
}

TypeRef listedType(const Shape& kind) {
    std::vector<std::string_view> keys;
    for (const ShapeField& field : fieldsOf(kind)) keys.push_back(field.key);
    return recordOfNumbers(namesOf(kind).type, keys);
}

}  // namespace hitbox
