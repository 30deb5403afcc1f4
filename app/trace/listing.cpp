#include "trace/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "trace/expr_text.h"

namespace hitbox {
namespace {

void addAfterItsHelpers(const Routine& routine, std::vector<const Routine*>& routines) {
    if (std::find(routines.begin(), routines.end(), &routine) != routines.end()) return;
    std::vector<const Routine*> helpers;
    forEachExpr(routine, [&](const ExprNode& node) {
        if (node.routine) helpers.insert(helpers.begin(), node.routine.get());
    });
    for (const Routine* helper : helpers) addAfterItsHelpers(*helper, routines);
    routines.push_back(&routine);
}

/// What a listing has to declare or import before its routines.
struct ListingNeeds {
    std::vector<const ValueType*> records;  ///< Each after those that it contains.
    std::vector<const ValueType*> madeRecords;
    bool extremes = false;
    bool lists = false;
    bool makesLists = false;
    bool maths = false;

    static void addOnce(std::vector<const ValueType*>& types, const ValueType& type) {
        const auto isSame = [&](const ValueType* other) { return other->name == type.name; };
        if (std::none_of(types.begin(), types.end(), isSame)) types.push_back(&type);
    }

    void add(const ValueType& type) {
        lists = lists || type.item;
        if (type.item) add(*type.item);
        for (const RecordMember& member : type.members) add(*member.type);
        if (type.form == ValueType::Form::Record) addOnce(records, type);
    }

    void add(const ExprNode& node) {
        add(*node.type);
        if (node.operation == Operation::Record) addOnce(madeRecords, *node.type);
        makesLists = makesLists || node.operation == Operation::List;
        extremes = extremes || node.operation == Operation::Min || node.operation == Operation::Max;
        constexpr std::array kOfMaths{Operation::Pi, Operation::Floor, Operation::Cosine, Operation::Sine,
                                      Operation::SquareRoot};
        maths = maths || std::count(kOfMaths.begin(), kOfMaths.end(), node.operation) > 0 ||
                std::isinf(node.constant.number) ||
                (node.operation == Operation::Remainder && node.type->form == ValueType::Form::Number);
    }
};

/// Neighbouring members of one type share a declaration.
std::string memberDeclarations(const ValueType& record, Language language, std::string_view access = "") {
    std::string members;
    std::string lastType;
    for (const RecordMember& member : record.members) {
        const std::string type = dialectOf(language).nameOf(*member.type);
        members += type == lastType ? ", " : fmt::format("{}{}{} ", members.empty() ? "" : "; ", access, type);
        members += member.name;
        lastType = type;
    }
    return members + ";";
}

std::vector<SourceLine> cppPreamble(const ListingNeeds& needs) {
    std::vector<SourceLine> lines;
    if (needs.extremes) lines.push_back({"#include <algorithm>"});
    if (needs.maths) lines.push_back({"#include <cmath>"});
    if (needs.lists) lines.push_back({"#include <vector>"});
    if (!lines.empty()) lines.emplace_back();
    for (const ValueType* record : needs.records)
        lines.push_back({fmt::format("struct {} {{ {} }};", record->name, memberDeclarations(*record, Language::Cpp))});
    return lines;
}

std::vector<SourceLine> javaPreamble(const ListingNeeds& needs) {
    std::vector<SourceLine> lines;
    if (needs.makesLists) lines.push_back({"import java.util.ArrayList;"});
    if (needs.lists) lines.push_back({"import java.util.List;"});
    if (!lines.empty()) lines.emplace_back();
    lines.push_back({"class Collisions {"});
    for (const ValueType* record : needs.records) {
        std::vector<std::string> members;
        members.reserve(record->members.size());
        for (const RecordMember& member : record->members)
            members.push_back(fmt::format("{} {}", dialectOf(Language::Java).nameOf(*member.type), member.name));
        lines.push_back({fmt::format("  record {}({}) {{}}", record->name, fmt::join(members, ", "))});
    }
    return lines;
}

std::vector<SourceLine> cSharpPreamble(const ListingNeeds& needs) {
    std::vector<SourceLine> lines;
    if (needs.extremes || needs.maths) lines.push_back({"using System;"});
    if (needs.lists) lines.push_back({"using System.Collections.Generic;"});
    if (!lines.empty()) lines.emplace_back();
    // Outside the class, where a struct may share its name with the method that makes it.
    for (const ValueType* record : needs.records) {
        lines.push_back({fmt::format("public struct {} {{ {} }}", record->name,
                                     memberDeclarations(*record, Language::CSharp, "public "))});
    }
    lines.emplace_back();
    lines.push_back({"public static class Collisions {"});
    return lines;
}

std::vector<SourceLine> pythonPreamble(const ListingNeeds& needs) {
    std::vector<SourceLine> lines;
    if (needs.maths) lines.push_back({"import math"});
    if (!needs.madeRecords.empty()) lines.push_back({"from collections import namedtuple"});
    for (const ValueType* record : needs.madeRecords) {
        std::vector<std::string_view> names;
        names.reserve(record->members.size());
        for (const RecordMember& member : record->members) names.push_back(member.name);
        lines.push_back({fmt::format(R"({0} = namedtuple("{0}", "{1}"))", record->name, fmt::join(names, " "))});
    }
    return lines;
}

class RoutinePrinter {
public:
    RoutinePrinter(const Routine& routine, const Dialect& dialect, Touching touching, std::vector<SourceLine>& lines)
        : routine_(routine), dialect_(dialect), text_(dialect, touching), lines_(lines) {}

    void print(const std::string& indent) {
        std::vector<std::string> parameters;
        parameters.reserve(routine_.parameters.size());
        for (const Expr& parameter : routine_.parameters)
            parameters.push_back(filled(dialect_.parameter, dialect_.nameOf(*parameter->type), text_(parameter)));
        if (!lines_.empty() && !lines_.back().code.ends_with('{')) lines_.emplace_back();
        lines_.push_back(
            {indent + filled(dialect_.routine, dialect_.nameOf(*routine_.result), dialect_.spellFunction(routine_.name),
                             fmt::to_string(fmt::join(parameters, ", "))),
             &routine_});
        printBody(routine_.body, indent);
    }

private:
    template <class... Parts>
    static std::string filled(std::string_view form, const Parts&... parts) {
        return fmt::format(fmt::runtime(form), parts...);
    }

    void printBody(const std::vector<Statement>& body, const std::string& outerIndent) {
        const std::string indent = outerIndent + std::string(dialect_.indent);
        for (const Statement& statement : body) {
            if (!statement.note.empty())
                lines_.push_back({fmt::format("{}{} {}", indent, dialect_.comment, tr(statement.note)), &routine_});
            lines_.push_back({indent + firstLine(statement), &routine_, &statement});
            if (!statement.body.empty()) printBody(statement.body, indent);
        }
        if (!dialect_.end.empty()) lines_.push_back({outerIndent + std::string(dialect_.end), &routine_});
    }

    std::string firstLine(const Statement& statement) const {
        const std::string name = statement.target ? text_(*statement.target) : "";
        const std::string type = statement.target ? dialect_.nameOf(statement.resultType()) : "";
        const std::string returned = statement.returned ? text_.result(*statement.returned) : "";
        const std::string value = text_(statement.value);
        switch (statement.form) {
            case Statement::Form::Constant: return filled(dialect_.constant, name, value, type);
            case Statement::Form::Variable: return filled(dialect_.variable, name, value, type);
            case Statement::Form::Assignment: return filled(dialect_.assignment, name, value);
            case Statement::Form::Append: return filled(dialect_.append, name, value);
            case Statement::Form::If: return filled(dialect_.condition, value);
            case Statement::Form::ReturnIf: return filled(dialect_.returnIf, value, returned);
            case Statement::Form::ForEach: return filled(dialect_.forEach, name, value, type);
            case Statement::Form::ForCount: return filled(dialect_.forCount, name, value);
            case Statement::Form::Return: break;
        }
        return filled(dialect_.result, text_.result(statement.value));
    }

    const Routine& routine_;
    const Dialect& dialect_;
    ExprPrinter text_;
    std::vector<SourceLine>& lines_;
};

}  // namespace

std::vector<const Routine*> routinesFrom(const Routine& main) {
    std::vector<const Routine*> routines;
    addAfterItsHelpers(main, routines);
    std::reverse(routines.begin(), routines.end());
    // Those with live values come first.
    std::stable_partition(routines.begin(), routines.end(), [](const Routine* routine) { return !routine->quiet; });
    return routines;
}

std::vector<SourceLine> printListing(const Routine& main, Touching touching, Language language) {
    std::vector<const Routine*> routines = routinesFrom(main);
    ListingNeeds needs;
    for (const Routine* routine : routines) forEachExpr(*routine, [&](const ExprNode& node) { needs.add(node); });

    std::vector<SourceLine> lines;
    if (language == Language::Python) lines = pythonPreamble(needs);
    if (language == Language::Cpp) {
        lines = cppPreamble(needs);
        // C++ must see a helper before it is called.
        std::reverse(routines.begin(), routines.end());
    }
    if (language == Language::Java) lines = javaPreamble(needs);
    if (language == Language::CSharp) lines = cSharpPreamble(needs);
    const bool inClass = language == Language::Java || language == Language::CSharp;
    const Dialect& dialect = dialectOf(language);
    for (const Routine* routine : routines)
        RoutinePrinter(*routine, dialect, touching, lines).print(std::string(inClass ? dialect.indent : ""));
    if (inClass) lines.push_back({"}"});
    return lines;
}

}  // namespace hitbox
