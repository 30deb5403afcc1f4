#include "trace/live_code.h"

#include <algorithm>
#include <set>

#include "base/message.h"
#include "trace/expr_text.h"

namespace hitbox {
namespace {

bool isConstant(const Expr& expr) {
    return expr->operation == Operation::Constant;
}

std::string outcomeOfCondition(const Statement& statement, bool holds, bool inMain) {
    if (!statement.returned) return holds ? tr("true: go in") : tr("false: skip");
    if (!holds) return tr("false: go on");
    const Expr& returned = *statement.returned;
    const bool rejects = inMain && isConstant(returned) && !returned->type->isNumeric() && !returned->constant.flag;
    return rejects ? tr("true: rejects") : tr("true: returns");
}

std::string outcomeOfAnswer(const Statement& statement, bool hit) {
    if (isConstant(statement.value)) return hit ? tr("a hit") : tr("a miss");
    return hit ? tr("true: a hit") : tr("false: a miss");
}

}  // namespace

LiveCode::LiveCode(const Definition& definition, const Run& run, const NumberStyle& number, Language language,
                   CheckSet shown)
    : definition_(definition), run_(run), number_(number), dialect_(dialectOf(language)) {
    // While a lesson is still introducing the checks, the helpers are a complication for later.
    const bool withHelpers = shown.all() || language != Language::JavaScript;
    for (const SourceLine& line : definition.lines(run.touching, language)) {
        const bool hidden = line.statement && line.statement->check && !shown[*line.statement->check];
        lacksChecks_ = lacksChecks_ || hidden;
        if (!hidden && (withHelpers || line.routine == &definition.main())) source_.push_back(&line);
    }
    findStops();
}

void LiveCode::findStops() {
    std::set<const Statement*> listed;
    for (const SourceLine* line : source_) listed.insert(line->statement);
    if (lacksChecks_) listed.erase(&definition_.main().body.back());

    std::map<std::pair<const Statement*, std::optional<size_t>>, size_t> stopInTurn;
    bool rejected = false;
    for (size_t index = 0; index < run_.steps.size(); ++index) {
        const RunStep& step = run_.steps[index];
        if (!step.statement->about.focus || !listed.contains(step.statement)) continue;
        // Not step.reached: the check that returned may be one that is not shown.
        if (rejected) {
            unreachedChecks_[step.statement] = index;
            continue;
        }
        rejected = step.statement->check && step.result.flag;
        const auto [entry, isNew] = stopInTurn.try_emplace({step.statement, step.turn}, stops_.size());
        if (isNew) stops_.emplace_back();
        stops_[entry->second].push_back(index);
    }
}

bool LiveCode::isInLoop(const RunStep& step, const Statement& loop) const {
    for (std::optional<size_t> turn = step.turn; turn; turn = run_.turns[*turn].outerTurn) {
        if (run_.turns[*turn].loop == &loop) return true;
    }
    return false;
}

std::map<const Statement*, size_t> LiveCode::stopsOnShow(size_t atStep) const {
    std::map<const Statement*, size_t> onShow;
    for (size_t stop = 0; stop < stops_.size(); ++stop) {
        const Statement* statement = firstStepOf(stop).statement;
        if (stop > atStep) {
            onShow.try_emplace(statement, stop);
            continue;
        }
        // A new turn wipes what the last one worked out.
        if (statement->loops())
            std::erase_if(onShow, [&](const auto& entry) { return isInLoop(firstStepOf(entry.second), *statement); });
        onShow[statement] = stop;
    }
    return onShow;
}

std::string LiveCode::substituted(const RunStep& step) const {
    const ExprPrinter printer(plainDialect(), run_.touching, [&](const ExprNode& node) {
        // A whole shape is too long to write out.
        if (node.type->hasParts() && !node.name.empty() && (node.owner != Owner::Neither || node.type->holdsAList()))
            return ExprPrinter(dialect_, run_.touching)(Expr(node));
        const auto operand = std::find_if(step.operands.begin(), step.operands.end(),
                                          [&](const Operand& fetched) { return fetched.node == &node; });
        return number_(TypedValue(*node.type, operand->value));
    });
    return printer(step.statement->value);
}

void LiveCode::showStop(LiveLine& line, size_t stop, bool inMain) const {
    line.step = stop;
    line.focus.step = stops_[stop].back();
    for (const size_t index : stops_[stop]) {
        const RunStep& step = run_.steps[index];
        const Statement& statement = *step.statement;
        const std::string result =
            statement.resultType().holdsAList() ? "" : number_(TypedValue(statement.resultType(), step.result));
        if (statement.loops() && statement.target && step.turn) {
            const LoopTurn& turn = run_.turns[*step.turn];
            if (!result.empty())
                line.values.push_back({step.owner, dialect_.spell((*statement.target)->name) + " = " + result});
            line.outcome = tr("turn {} of {}", turn.number + 1, turn.count);
        } else if (statement.form == Statement::Form::If || statement.form == Statement::Form::ReturnIf) {
            line.values.push_back({step.owner, substituted(step)});
            line.outcome = outcomeOfCondition(statement, step.result.flag, inMain);
            if (inMain && statement.returned && step.result.flag) line.flow = LiveLine::Flow::Returns;
        } else if (statement.form == Statement::Form::Return && inMain &&
                   statement.resultType().form != ValueType::Form::Flag) {
            const std::string sum = substituted(step);
            if (sum != result) line.values.push_back({step.owner, sum});
            line.outcome = result;
            line.flow = LiveLine::Flow::Returns;
        } else if (statement.form == Statement::Form::Return && inMain) {
            if (!isConstant(statement.value)) line.values.push_back({step.owner, substituted(step)});
            line.outcome = outcomeOfAnswer(statement, step.result.flag);
            line.flow = LiveLine::Flow::Returns;
        } else {
            const std::string sum = substituted(step);
            const std::string_view sign = number_.isApproximate(step) ? "≈" : "=";
            line.values.push_back({step.owner, sum == result ? sum : fmt::format("{} {} {}", sum, sign, result)});
        }
    }
}

void LiveCode::showUnreached(LiveLine& line, const Statement& statement) const {
    line.flow = LiveLine::Flow::NotReached;
    line.outcome = tr("not reached");
    const auto check = unreachedChecks_.find(&statement);
    if (check == unreachedChecks_.end()) return;
    const RunStep& step = run_.steps[check->second];
    line.values.push_back({step.owner, substituted(step)});
    line.outcome = step.result.flag ? tr("true: not reached") : tr("false: not reached");
}

size_t LiveCode::stopAt(size_t runStep) const {
    size_t stop = 0;
    while (stop + 1 < stops_.size() && stops_[stop + 1].front() <= runStep) ++stop;
    return stop;
}

std::vector<LiveLine> LiveCode::lines(std::optional<size_t> atStep) const {
    const std::map<const Statement*, size_t> onShow = stopsOnShow(atStep.value_or(stops_.size()));
    std::vector<LiveLine> lines;
    lines.reserve(source_.size());
    for (const SourceLine* source : source_) {
        const Statement* statement = source->statement;
        LiveLine& line = lines.emplace_back(LiveLine{source->code});
        if (!statement || !statement->about.focus) continue;
        if (lacksChecks_ && statement == &definition_.main().body.back()) {
            line.code = fmt::format("{}{} {}", dialect_.indent, dialect_.comment, tr("More to come."));
            continue;
        }
        line.focus = statement->about.focus;
        line.check = statement->check;
        if (const auto stop = onShow.find(statement); stop != onShow.end()) {
            showStop(line, stop->second, source->routine == &definition_.main());
        } else {
            showUnreached(line, *statement);
        }
    }
    return lines;
}

}  // namespace hitbox
