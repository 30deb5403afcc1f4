#pragma once

#include <memory>
#include <string_view>
#include <vector>

namespace hitbox {

struct ValueType;
using TypeRef = std::shared_ptr<const ValueType>;

struct RecordMember {
    std::string_view name;
    TypeRef type;
};

struct ValueType {
    enum class Form { Number, Whole, Flag, Record, List };  ///< Whole numbers count and index.

    Form form = Form::Number;
    std::string_view name;  ///< Of a record.
    std::vector<RecordMember> members;
    TypeRef item;  ///< Of a list.

    bool isNumeric() const { return form == Form::Number || form == Form::Whole; }
    bool hasParts() const { return form == Form::Record || form == Form::List; }
    bool holdsAList() const;

    /// Throws std::logic_error if there is no such member.
    size_t indexOf(std::string_view member) const;
};

TypeRef numberType();
TypeRef wholeType();
TypeRef flagType();
TypeRef listType(TypeRef item);
TypeRef recordType(std::string_view name, std::vector<RecordMember> members);
TypeRef recordOfNumbers(std::string_view name, const std::vector<std::string_view>& members);

/// What an expression works out. The expression's type says which member holds it.
template <class Number>
struct BasicValue {
    Number number{};
    bool flag = false;
    std::shared_ptr<const std::vector<BasicValue>> parts;  ///< A record's members, or a list's items.

    static BasicValue of(std::vector<BasicValue> all) {
        return {.parts = std::make_shared<const std::vector<BasicValue>>(std::move(all))};
    }
};
using Value = BasicValue<double>;

/// A value together with its type, so that its members can be had by name. It refers to both.
class TypedValue {
public:
    TypedValue(const ValueType& type, const Value& value) : type_(&type), value_(&value) {}

    const ValueType& type() const { return *type_; }
    double number() const { return value_->number; }
    bool flag() const { return value_->flag; }

    size_t size() const { return value_->parts->size(); }
    TypedValue at(size_t index) const;
    TypedValue operator[](std::string_view member) const { return at(type_->indexOf(member)); }

private:
    const ValueType* type_;
    const Value* value_;
};

}  // namespace hitbox
