#include "trace/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace hitbox {
namespace {

TypeRef sharedType(ValueType type) {
    return std::make_shared<const ValueType>(std::move(type));
}

}  // namespace

bool ValueType::holdsAList() const {
    return item || std::any_of(members.begin(), members.end(),
                               [](const RecordMember& member) { return member.type->holdsAList(); });
}

size_t ValueType::indexOf(std::string_view member) const {
    for (size_t index = 0; index < members.size(); ++index) {
        if (members[index].name == member) return index;
    }
    throw std::logic_error(fmt::format("the record '{}' has no member '{}'", name, member));
}

TypeRef numberType() {
    return sharedType({ValueType::Form::Number});
}
TypeRef wholeType() {
    return sharedType({ValueType::Form::Whole});
}
TypeRef flagType() {
    return sharedType({ValueType::Form::Flag});
}
TypeRef listType(TypeRef item) {
    return sharedType({.form = ValueType::Form::List, .item = std::move(item)});
}
TypeRef recordType(std::string_view name, std::vector<RecordMember> members) {
    return sharedType({ValueType::Form::Record, name, std::move(members)});
}

TypeRef recordOfNumbers(std::string_view name, const std::vector<std::string_view>& members) {
    std::vector<RecordMember> numbers;
    numbers.reserve(members.size());
    for (const std::string_view member : members) numbers.push_back({member, numberType()});
    return recordType(name, std::move(numbers));
}

TypedValue TypedValue::at(size_t index) const {
    return {type_->item ? *type_->item : *type_->members.at(index).type, value_->parts->at(index)};
}

}  // namespace hitbox
