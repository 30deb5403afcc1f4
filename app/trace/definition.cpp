#include "trace/definition.h"

#include "base/message.h"
#include "trace/expr_text.h"

namespace hitbox {

Definition::Definition(RoutineRef main) : main_(std::move(main)) {
    for (const Routine* routine : routinesFrom(*main_)) {
        forEachExpr(*routine, [&](const ExprNode& node) {
            if (!ruleComparison_ && node.followsTheRule()) ruleComparison_ = node.operation;
            if (node.operation != Operation::Variable || node.owner == Owner::Neither) return;
            for (const Language language : kLanguages) owners_[dialectOf(language).spell(node.name)] = node.owner;
        });
    }
}

const std::vector<SourceLine>& Definition::lines(Touching touching, Language language) const {
    const std::lock_guard lock(listings_->guard);
    const auto [listing, isNew] = listings_->printed.try_emplace({touching, language, catalogueNumber()});
    if (isNew) listing->second = printListing(*main_, touching, language);
    return listing->second;
}

std::string Definition::source(Touching touching, Language language) const {
    std::string text;
    for (const SourceLine& line : lines(touching, language)) text += line.code + "\n";
    return text;
}

std::string_view Definition::ruleOperator(Touching touching) const {
    if (!ruleComparison_) return touching == Touching::Hit ? "true" : "false";
    return allowsEqual(*ruleComparison_, touching) ? "<=" : "<";
}

Owner Definition::ownerOfName(std::string_view name) const {
    const auto found = owners_.find(name);
    return found == owners_.end() ? Owner::Neither : found->second;
}

}  // namespace hitbox
